/* Polls open attempts, closes expired ones, and drops those that were never published. */
#include "service.h"

#include "shopd/store/call.h"
#include "statements.h"

enum { LEASE_MS = 10000, URGENT_GAP_MS = 5000 };

struct duty {
    struct mission mission;
    struct arena *arena; /* which holds the duty */
    struct gateway *gateway;
    struct attempt *attempt;
    int64_t claimed_at;
    bool holds_up_expiry;
};

static const struct problem *postpone_check(struct db *db, void *context)
{
    const struct duty *duty = context;
    const struct attempt *attempt = duty->attempt;
    bool was_closing = duty->claimed_at >= attempt->expires_at;
    int64_t next = attempt_next_check(attempt, was_closing ? larger(clock_now_ms(), duty->claimed_at)
                                                           : duty->claimed_at);
    if (duty->holds_up_expiry) /* after an outage, the usual gap would outlast the order's wait */
        next = smaller(next, clock_now_ms() + URGENT_GAP_MS);
    DB_QUERY(db, &SQL_ATTEMPT_POSTPONE, db_id(attempt->id), db_time(next), db_time(attempt->expires_at));
    return NULL;
}

/* A close is refused when the buyer has just paid, so any failure is followed by a query. */
static const struct problem *learn_outcome(const struct duty *duty, struct payment_report *report)
{
    struct provider *provider = duty->gateway->provider;
    *report = (struct payment_report){duty->attempt->id, ATTEMPT_CLOSED};
    if (duty->claimed_at >= duty->attempt->expires_at &&
        !provider->close(provider, duty->arena, duty->attempt))
        return NULL;
    return provider->query(provider, duty->arena, duty->attempt, report);
}

static void check_attempt(struct mission *mission)
{
    struct duty *duty = CONTAINER_OF(mission, struct duty, mission);
    struct gateway *gateway = duty->gateway;
    struct payments *payments = gateway->payments;
    struct payment_report report;
    if (duty->attempt->status == ATTEMPT_CREATING)
        workers_call(payments->workers, duty->arena, attempt_abandon, duty->attempt);
    else if (learn_outcome(duty, &report) || report.status == ATTEMPT_OPEN ||
             report_payment(gateway, duty->arena, duty->attempt->order_id, &report))
        workers_call(payments->workers, duty->arena, postpone_check, duty);
    arena_free(duty->arena);
}

static void start_duties(void *context)
{
    const struct claimed *claimed = context;
    for (struct rows *rows = claimed->rows; rows_next(rows);) {
        struct arena *arena = arena_new();
        struct duty *duty = ARENA_NEW(arena, struct duty);
        *duty = (struct duty){{check_attempt}, arena, claimed->gateway};
        duty->attempt = attempt_from_row(arena, rows);
        duty->claimed_at = row_time(rows, "claimed_at");
        duty->holds_up_expiry = row_bool(rows, "holds_up_expiry");
        REQUIRE(crew_take(claimed->gateway->checks, &duty->mission));
    }
}

bool checks_claim(struct db *db, struct gateway *gateway)
{
    size_t room = crew_room(gateway->checks);
    if (!room)
        return true;
    struct claimed *claimed = ARENA_NEW(db_arena(db), struct claimed);
    claimed->gateway = gateway;
    claimed->rows = DB_QUERY(db, &SQL_ATTEMPTS_CLAIM, db_text(gateway->provider->name), db_int((int64_t)room),
                             db_int(LEASE_MS));
    db_after_commit(db, start_duties, claimed);
    return rows_count(claimed->rows) == room;
}
