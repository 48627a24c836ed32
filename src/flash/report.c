/* A sale's report. Orders are counted from PostgreSQL. Attempts are counted in memory, as most never get that
 * far, and are added to it several times a second. */
#include "service.h"

#include "statements.h"

#include <pthread.h>
#include <stdlib.h>

enum { COUNTERS_MAX = 10000 };

struct counter {
    struct {
        struct id sale_id;
        const char *outcome; /* a constant, so its address names it */
    } key;
    int64_t count;
};

struct counters {
    struct map by_key;
    struct list all;
};

struct tally {
    pthread_mutex_t lock; /* guards `counting` */
    struct counters counting, flushing;
};

struct tally *tally_new(void)
{
    struct tally *tally = allocate(sizeof *tally);
    pthread_mutex_init(&tally->lock, NULL);
    return tally;
}

void tally_free(struct tally *tally)
{
    arena_free(tally->counting.all.arena);
    arena_free(tally->flushing.all.arena);
    free(tally);
}

void tally_count(struct request *request, const struct problem *problem)
{
    static const char ACCEPTED[] = "accepted", QUEUED[] = "queued";
    struct tally *tally = ((struct flash *)request->module)->tally;
    struct counter probe = {{request->id, problem                  ? problem->code
                                          : request->status == 202 ? QUEUED
                                                                   : ACCEPTED},
                            1};
    struct counters *counters = &tally->counting;
    pthread_mutex_lock(&tally->lock);
    if (!counters->all.arena)
        counters->all.arena = counters->by_key.arena = arena_new();
    struct counter *counter = map_get(&counters->by_key, &probe.key, sizeof probe.key);
    if (counter) {
        counter->count++;
    } else if (counters->all.count < COUNTERS_MAX) {
        counter = ARENA_NEW(counters->all.arena, struct counter);
        *counter = probe;
        map_put(&counters->by_key, &probe.key, sizeof probe.key, counter);
        list_add(&counters->all, counter);
    }
    pthread_mutex_unlock(&tally->lock);
}

static void forget_flushed(void *context)
{
    struct tally *tally = context;
    arena_free(tally->flushing.all.arena);
    tally->flushing = (struct counters){0};
}

const struct problem *tally_flush(struct db *db, void *context)
{
    struct tally *tally = context;
    if (!tally->flushing.all.arena) {
        pthread_mutex_lock(&tally->lock);
        tally->flushing = tally->counting;
        tally->counting = (struct counters){0};
        pthread_mutex_unlock(&tally->lock);
    }
    struct table rows = {.arena = db_arena(db)};
    LIST_EACH (const struct counter, counter, &tally->flushing.all)
        TABLE_ADD(&rows, db_id(counter->key.sale_id), db_text(counter->key.outcome), db_int(counter->count));
    db_query_table(db, &SQL_SALE_ATTEMPTS_ADD, &rows);
    db_after_commit(db, forget_flushed, tally);
    return NULL;
}

const struct route FLASH_REPORT_ROUTES[] = {
    {"GET", "/v1/admin/flash-sales/{id}/report", ACCESS_STAFF, "Read the report of a flash sale",
     .work = reply_statement, .data = &SQL_SALE_REPORT, .reply = "FlashSaleReport"},
    {0},
};
