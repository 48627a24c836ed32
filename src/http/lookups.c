/* One lane for the reads that come in crowds. It answers a batch route by route. */
#include "exchange.h"

static struct request *request_of(const struct job *job)
{
    return &((struct exchange *)job->owner)->request;
}

static const struct problem *answer_batch(struct db *db, struct list *jobs, void *context)
{
    (void)context;
    struct map by_path = {.arena = db_arena(db)};
    LIST_EACH (const struct job, job, jobs) {
        exchange_reset_reply(job->owner);
        list_add(map_list(&by_path, request_of(job)->route->path), request_of(job));
    }
    LIST_EACH (struct job, job, jobs) {
        struct request *request = request_of(job);
        struct list *alike = map_list(&by_path, request->route->path);
        if (request == alike->items[0])
            request->route->look_up(db, alike, request->module);
        job->problem = request->refusal;
    }
    return NULL;
}

struct lane *lookups_start(const struct config *config)
{
    return lane_start(batching_lane("lookups", config, answer_batch, NULL));
}
