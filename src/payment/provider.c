#include "provider.h"

#include "shopd/core/log.h"

const struct problem *provider_failure(const char *name, const struct errand *errand, bool is_final,
                                       const char *reason)
{
    if (!reason)
        reason = errand->error ? errand->error : arena_format(errand->arena, "HTTP %d", (int)errand->status);
    LOG(LOG_WARNING, "a call to a payment provider failed", "provider", name, "reason", reason);
    return problem_at(errand->arena, is_final ? &ERR_PROVIDER_REFUSED : &ERR_PROVIDER_AWAY, NULL, "%s",
                      reason);
}

const struct problem *provider_misfit(struct arena *arena, const struct problem *kind, const char *fault)
{
    LOG(LOG_WARNING, "a payment provider's message does not fit this shop", "reason", fault);
    return problem_at(arena, kind, NULL, "%s", fault);
}

const struct problem *provider_in_doubt(struct arena *arena, const struct problem *problem)
{
    return problem ? problem_at(arena, &ERR_PROVIDER_AWAY, NULL, "%s", problem->detail) : NULL;
}
