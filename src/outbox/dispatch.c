/* The outbox thread. Each round gives events their positions and fans them out, then sends deliveries.
 *
 * A delivery is claimed by moving its next attempt past the time that one attempt can take. If the daemon
 * dies, it simply falls due again. Each endpoint has its own share of the courier, so a slow one delays no
 * other. */
#include "service.h"

#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"
#include "shopd/core/thread.h"
#include "shopd/http/courier.h"
#include "statements.h"

#include <stdlib.h>

enum {
    ROUND_MS = 200,
    GATHER_MS = 5, /* lets attempts that end together be recorded together */
    ATTEMPT_MS_MAX = 15000,
    LEASE_MS = ATTEMPT_MS_MAX + 5000,
    ATTEMPTS_PER_ENDPOINT = 32,
    LOCK_WAIT_MS = 500,
    FAREWELL_MS = 1000,
};

static const int64_t RETRY_GAPS_MS[] = {5 * SECOND_MS, 5 * MINUTE_MS, 30 * MINUTE_MS,
                                        2 * HOUR_MS,   5 * HOUR_MS,   10 * HOUR_MS,
                                        14 * HOUR_MS,  20 * HOUR_MS,  24 * HOUR_MS};

struct attempt {
    struct errand errand; /* whose arena holds the attempt */
    struct id delivery_id, endpoint_id;
    int64_t earlier_attempts;
};

struct dispatcher {
    struct outbox *outbox;
    struct db *db;
    struct errand *ended; /* and not yet recorded */
    struct rows *claimed;
};

static const struct problem *assign_positions(struct db *db, void *context)
{
    (void)context;
    feed_assign_positions(db);
    return NULL;
}

static bool endpoint_is_gone(const struct attempt *attempt)
{
    return attempt->errand.status == 410;
}

/* ABSENT when there is to be no further attempt. */
static int64_t retry_gap_ms(const struct attempt *attempt)
{
    if (attempt->earlier_attempts >= (int64_t)COUNT_OF(RETRY_GAPS_MS) || endpoint_is_gone(attempt))
        return ABSENT;
    unsigned char jitter;
    random_bytes(&jitter, 1);
    int64_t gap_ms = RETRY_GAPS_MS[attempt->earlier_attempts];
    return larger(gap_ms + gap_ms * jitter / 2560,
                  smaller(attempt->errand.retry_after_seconds, 86400) * SECOND_MS);
}

static void record_outcomes(struct db *db, const struct errand *ended)
{
    struct table outcomes = {.arena = db_arena(db)};
    for (; ended; ended = ended->next) {
        const struct attempt *attempt = CONTAINER_OF(ended, struct attempt, errand);
        bool succeeded = attempt->errand.status / 100 == 2;
        int64_t gap_ms = succeeded ? ABSENT : retry_gap_ms(attempt);
        struct buffer entry = {.arena = outcomes.arena};
        emit_object(&entry, NULL);
        emit_time(&entry, "at", attempt->errand.started_at);
        emit_int(&entry, "duration_ms", attempt->errand.duration_ms);
        emit_int(&entry, "http_status", attempt->errand.status);
        emit_text(&entry, "error", attempt->errand.error);
        emit_object_end(&entry);
        TABLE_ADD(&outcomes, db_id(attempt->delivery_id),
                  db_text(succeeded          ? "succeeded"
                          : gap_ms == ABSENT ? "dead"
                                             : "pending"),
                  db_int(gap_ms), db_text(buffer_text(&entry)));
        if (endpoint_is_gone(attempt))
            DB_QUERY(db, &SQL_WEBHOOK_DISABLE, db_id(attempt->endpoint_id));
    }
    db_query_table(db, &SQL_DELIVERIES_RECORD, &outcomes);
}

static const struct problem *record_and_claim(struct db *db, void *context)
{
    struct dispatcher *dispatcher = context;
    record_outcomes(db, dispatcher->ended);
    struct table busy = {.arena = db_arena(db)};
    TABLE_ADD(&busy, db_id(NO_ID)); /* so that the column has a type */
    for (struct errand *errand = courier_under_way(dispatcher->outbox->courier); errand;
         errand = errand->next)
        TABLE_ADD(&busy, db_id(CONTAINER_OF(errand, struct attempt, errand)->endpoint_id));
    struct db_value share = db_int(dispatcher->outbox->stopping ? 0 : ATTEMPTS_PER_ENDPOINT);
    dispatcher->claimed = NULL;
    /* A look first, so that an idle shop commits nothing. */
    if (dispatcher->ended || rows_count(DB_QUERY(db, &SQL_DELIVERIES_DUE, table_column(&busy, 0), share)))
        dispatcher->claimed =
            DB_QUERY(db, &SQL_DELIVERIES_CLAIM, table_column(&busy, 0), share, db_int(LEASE_MS));
    return NULL;
}

static void send_claimed(const struct outbox *outbox, struct rows *rows)
{
    while (rows_next(rows)) {
        struct arena *arena = arena_new();
        struct attempt *attempt = ARENA_NEW(arena, struct attempt);
        struct errand *errand = &attempt->errand;
        *errand = (struct errand){arena,
                                  arena_text(arena, row_text(rows, "url")),
                                  arena_text(arena, row_text(rows, "body")),
                                  {.arena = arena},
                                  ATTEMPT_MS_MAX,
                                  !outbox->config->webhooks_allow_private};
        list_add(&errand->headers, "Content-Type: application/json");
        webhook_sign(&errand->headers, row_text(rows, "secret"), row_text(rows, "event_id"),
                     clock_now_ms() / SECOND_MS, errand->body);
        attempt->delivery_id = row_id(rows, "id");
        attempt->endpoint_id = row_id(rows, "webhook_id");
        attempt->earlier_attempts = row_int(rows, "failures");
        courier_send(outbox->courier, errand);
    }
}

static void free_attempts(struct errand *errands)
{
    for (struct errand *next; errands; errands = next) {
        next = errands->next;
        arena_free(errands->arena);
    }
}

/* An outcome that cannot be recorded is dropped: its delivery falls due again. */
static void exchange_with_database(struct dispatcher *dispatcher)
{
    if (!db_run(dispatcher->db, record_and_claim, dispatcher) && dispatcher->claimed)
        send_claimed(dispatcher->outbox, dispatcher->claimed);
    free_attempts(dispatcher->ended);
    dispatcher->ended = NULL;
}

static void deliver_until(struct dispatcher *dispatcher, int64_t until_ms)
{
    struct outbox *outbox = dispatcher->outbox;
    bool was_stopping = outbox->stopping;
    int64_t record_at_ms = until_ms;
    for (int64_t now_ms; (now_ms = clock_steady_ms()) < until_ms && outbox->stopping == was_stopping;) {
        courier_work(outbox->courier, record_at_ms - now_ms, &dispatcher->ended);
        if (dispatcher->ended)
            record_at_ms = smaller(record_at_ms, clock_steady_ms() + GATHER_MS);
        if (dispatcher->ended && (clock_steady_ms() >= record_at_ms || !courier_under_way(outbox->courier))) {
            exchange_with_database(dispatcher);
            record_at_ms = until_ms;
        }
        if (was_stopping && !courier_under_way(outbox->courier))
            break;
    }
}

static void *run(void *outbox_pointer)
{
    struct outbox *outbox = outbox_pointer;
    struct dispatcher dispatcher = {outbox,
                                    db_open((struct db_options){outbox->config->postgres_url, LOCK_WAIT_MS})};
    struct fan_out fan_out = {outbox->config->currency};
    while (!outbox->stopping) {
        db_run(dispatcher.db, assign_positions, NULL);
        db_run(dispatcher.db, fan_out_events, &fan_out);
        if (fan_out.has_endpoints)
            exchange_with_database(&dispatcher);
        deliver_until(&dispatcher, clock_steady_ms() + ROUND_MS);
    }
    if (courier_under_way(outbox->courier))
        deliver_until(&dispatcher, clock_steady_ms() + FAREWELL_MS);
    if (dispatcher.ended)
        exchange_with_database(&dispatcher);
    db_close(dispatcher.db);
    return NULL;
}

struct outbox *outbox_start(const struct config *config)
{
    struct outbox *outbox = allocate(sizeof *outbox);
    outbox->config = config;
    outbox->courier = courier_new();
    outbox->thread = thread_start("outbox", run, outbox);
    return outbox;
}

void outbox_add_routes(struct router *router, struct outbox *outbox)
{
    router_add(router, FEED_ROUTES, outbox);
    router_add(router, WEBHOOK_ROUTES, outbox);
}

void outbox_stop(struct outbox *outbox)
{
    outbox->stopping = true;
    courier_wake(outbox->courier);
    pthread_join(outbox->thread, NULL);
    struct errand *abandoned = NULL;
    courier_free(outbox->courier, &abandoned);
    free_attempts(abandoned);
    free(outbox);
}
