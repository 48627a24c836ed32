/* A provider that moves no money. The buyer pays by calling a route, and a refund is done at once. */
#include "provider.h"

static const struct problem *create(struct provider *provider, struct arena *arena, struct attempt *attempt,
                                    const struct purchase_details *details)
{
    (void)provider, (void)arena, (void)details;
    attempt->client_json = "{}";
    return NULL;
}

static const struct problem *query(struct provider *provider, struct arena *arena,
                                   const struct attempt *attempt, struct payment_report *report)
{
    (void)provider, (void)arena;
    *report = (struct payment_report){attempt->id, ATTEMPT_OPEN};
    return NULL;
}

static const struct problem *close_attempt(struct provider *provider, struct arena *arena,
                                           const struct attempt *attempt)
{
    (void)provider, (void)arena, (void)attempt;
    return NULL;
}

static const struct problem *refund(struct provider *provider, struct arena *arena,
                                    const struct payout *payout, struct refund_report *report)
{
    (void)provider, (void)arena;
    *report = (struct refund_report){payout->number, .stage = REFUND_DONE};
    return NULL;
}

struct provider *sandbox_new(struct arena *arena, const struct config *config, const char **error)
{
    static const struct method METHODS[] = {{"click", DAY_MS}, {0}};
    if (!config->sandbox_payments)
        return NULL;
    if (config->wechat_pay_mchid || stripe_is_live(config)) {
        *error = "sandbox_payments lets anyone pay with no money, so it cannot be on beside a live provider";
        return NULL;
    }
    struct provider *sandbox = ARENA_NEW(arena, struct provider);
    *sandbox =
        (struct provider){"sandbox", METHODS, DAY_MS, 200, 0, create, query, close_attempt, refund, refund};
    return sandbox;
}
