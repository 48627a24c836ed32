/* The background work at providers: polling and closing attempts, sending refunds and following them.
 *
 * A row is claimed by moving its next check past a lease, so if this daemon dies it falls due again. Daemons
 * take turns at a provider's refunds. A turn starts with one refund, each success adds one to the next and a
 * failure starts over, since providers allow far fewer failing calls than good ones. */
#include "service.h"

#include "shopd/store/call.h"
#include "statements.h"

enum { URGENT_GAP_MS = 5000, CHECK_LEASE_MS = 10000, REFUND_LEASE_MS = 60000, TURNS_PER_SECOND = 4 };

static const int64_t REFUND_GAPS_MS[] = {2 * SECOND_MS, 10 * SECOND_MS, MINUTE_MS,      MINUTE_MS,
                                         5 * MINUTE_MS, 10 * MINUTE_MS, 30 * MINUTE_MS, HOUR_MS};

struct duty {
    struct mission mission;
    struct arena *arena; /* which holds the duty */
    struct gateway *gateway;

    struct attempt *attempt;
    int64_t claimed_at;
    bool holds_up_expiry;

    struct payout payout;
    struct id refund_id, order_id;
    int64_t voided, tries;
    struct refund_report report;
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

static const struct problem *postpone_refund(struct db *db, void *context)
{
    const struct duty *duty = context;
    int64_t gap_ms = REFUND_GAPS_MS[smaller(duty->tries, COUNT_OF(REFUND_GAPS_MS)) - 1];
    if (duty->report.reference) /* accepted, so its notification is likely to come first */
        gap_ms = larger(gap_ms, MINUTE_MS);
    DB_QUERY(db, &SQL_REFUND_POSTPONE, db_id(duty->refund_id), db_int(duty->voided), db_int(gap_ms),
             db_text(duty->report.reference), db_text(duty->report.failure));
    return NULL;
}

static void pursue_refund(struct mission *mission)
{
    struct duty *duty = CONTAINER_OF(mission, struct duty, mission);
    struct gateway *gateway = duty->gateway;
    struct provider *provider = gateway->provider;
    const struct payout *payout = &duty->payout;
    struct refund_report *report = &duty->report;
    const struct problem *problem = (payout->reference ? provider->query_refund : provider->refund)(
        provider, duty->arena, payout, report);
    if (!problem && !(report->number && strcmp(report->number, payout->number) == 0))
        problem = provider_misfit(duty->arena, &ERR_PROVIDER_AWAY, "the answer is about another refund");
    if (problem) {
        bool is_refused = !payout->reference && problem->status == ERR_PROVIDER_REFUSED.status;
        *report = (struct refund_report){payout->number, NULL, problem->detail,
                                         is_refused ? REFUND_STUCK : REFUND_UNDER_WAY};
    }
    if (report->failure)
        gateway->refund_window = 1;
    else
        gateway->refund_window++;
    if (report->stage == REFUND_UNDER_WAY || report_refund(gateway, duty->arena, duty->order_id, report))
        workers_call(gateway->payments->workers, duty->arena, postpone_refund, duty);
    arena_free(duty->arena);
}

static struct duty *new_duty(struct gateway *gateway, void (*run)(struct mission *mission))
{
    struct arena *arena = arena_new();
    struct duty *duty = ARENA_NEW(arena, struct duty);
    *duty = (struct duty){{run}, arena, gateway};
    return duty;
}

/* What one round claimed, to be started once that has committed. */
struct claims {
    struct gateway *gateway;
    struct rows *attempts, *refunds;
};

static void start_duties(void *context)
{
    const struct claims *claims = context;
    struct gateway *gateway = claims->gateway;
    for (struct rows *rows = claims->attempts; rows && rows_next(rows);) {
        struct duty *duty = new_duty(gateway, check_attempt);
        duty->attempt = attempt_from_row(duty->arena, rows);
        duty->claimed_at = row_time(rows, "claimed_at");
        duty->holds_up_expiry = row_bool(rows, "holds_up_expiry");
        REQUIRE(crew_take(gateway->checks, &duty->mission));
    }
    for (struct rows *rows = claims->refunds; rows && rows_next(rows);) {
        struct duty *duty = new_duty(gateway, pursue_refund);
        duty->refund_id = row_id(rows, "id");
        duty->order_id = row_id(rows, "order_id");
        duty->voided = row_int(rows, "voided");
        duty->tries = row_int(rows, "tries");
        duty->payout = (struct payout){
            refund_number(duty->arena, duty->refund_id, duty->voided),
            arena_text(duty->arena, row_text(rows, "payment_reference")),
            arena_text(duty->arena, row_text(rows, "reference")),
            row_int(rows, "amount"),
            row_int(rows, "payment_amount"),
            row_bool(rows, "was_sent"),
        };
        REQUIRE(crew_take(gateway->refunds, &duty->mission));
    }
}

static struct rows *claim_refunds(struct db *db, struct gateway *gateway)
{
    const struct provider *provider = gateway->provider;
    int64_t window = smaller(gateway->refund_window, provider->refunds_per_second / TURNS_PER_SECOND);
    window = smaller(window, (int64_t)crew_room(gateway->refunds));
    if (!window || !rows_count(DB_QUERY(db, &SQL_PROVIDER_TAKE_TURN, db_text(provider->name),
                                        db_int(SECOND_MS / TURNS_PER_SECOND))))
        return NULL;
    return DB_QUERY(db, &SQL_REFUNDS_CLAIM, db_text(provider->name), db_int(provider->refund_gap_ms),
                    db_int(window), db_int(REFUND_LEASE_MS));
}

/* A look comes first, so that an idle shop commits nothing. */
static const struct problem *claim(struct db *db, void *context)
{
    struct gateway *gateway = context;
    const struct provider *provider = gateway->provider;
    struct rows *due =
        DB_QUERY(db, &SQL_PROVIDER_WORK_DUE, db_text(provider->name), db_int(provider->refund_gap_ms));
    if (!rows_next(due))
        return NULL;
    struct claims *claims = ARENA_NEW(db_arena(db), struct claims);
    claims->gateway = gateway;
    int64_t room = (int64_t)crew_room(gateway->checks);
    if (row_bool(due, "attempts") && room)
        claims->attempts =
            DB_QUERY(db, &SQL_ATTEMPTS_CLAIM, db_text(provider->name), db_int(room), db_int(CHECK_LEASE_MS));
    gateway->has_backlog =
        row_bool(due, "attempts") && (!room || (int64_t)rows_count(claims->attempts) == room);
    if (row_bool(due, "refunds"))
        claims->refunds = claim_refunds(db, gateway);
    else
        gateway->refund_window = 1;
    db_after_commit(db, start_duties, claims);
    return NULL;
}

/* A sale's attempts all expire together, so a backlog is taken up as fast as the crew has room. */
void collect_due_work(void *context)
{
    enum { BACKLOG_PAUSE_MS = 20 };
    struct payments *payments = context;
    for (bool has_backlog = true; has_backlog && !payments->stopping;) {
        struct arena *arena = arena_new();
        has_backlog = false;
        LIST_EACH (struct gateway, gateway, &payments->gateways)
            has_backlog |= !workers_call(payments->workers, arena, claim, gateway) && gateway->has_backlog;
        arena_free(arena);
        clock_sleep_ms(has_backlog ? BACKLOG_PAUSE_MS : 0);
    }
}
