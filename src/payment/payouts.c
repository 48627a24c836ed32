/* Sends refunds to their provider, and follows them there.
 *
 * Daemons take turns at a provider's refunds. A turn starts with one refund, each success adds one to the
 * next and a failure starts over, since providers allow far fewer failing calls than good ones. */
#include "service.h"

#include "shopd/store/call.h"
#include "statements.h"

enum { LEASE_MS = 60000, TURNS_PER_SECOND = 4 };

static const int64_t REFUND_GAPS_MS[] = {2 * SECOND_MS, 10 * SECOND_MS, MINUTE_MS,      MINUTE_MS,
                                         5 * MINUTE_MS, 10 * MINUTE_MS, 30 * MINUTE_MS, HOUR_MS};

struct duty {
    struct mission mission;
    struct arena *arena; /* which holds the duty */
    struct gateway *gateway;
    struct payout payout;
    struct id refund_id, order_id;
    int64_t voided, tries;
    struct refund_report report;
};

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

static void start_duties(void *context)
{
    const struct claimed *claimed = context;
    for (struct rows *rows = claimed->rows; rows_next(rows);) {
        struct arena *arena = arena_new();
        struct duty *duty = ARENA_NEW(arena, struct duty);
        *duty = (struct duty){{pursue_refund}, arena, claimed->gateway};
        duty->refund_id = row_id(rows, "id");
        duty->order_id = row_id(rows, "order_id");
        duty->voided = row_int(rows, "voided");
        duty->tries = row_int(rows, "tries");
        duty->payout = (struct payout){
            refund_number(arena, duty->refund_id, duty->voided),
            arena_text(arena, row_text(rows, "payment_reference")),
            arena_text(arena, row_text(rows, "reference")),
            row_int(rows, "amount"),
            row_int(rows, "payment_amount"),
            row_bool(rows, "was_sent"),
        };
        REQUIRE(crew_take(claimed->gateway->refunds, &duty->mission));
    }
}

void payouts_claim(struct db *db, struct gateway *gateway)
{
    const struct provider *provider = gateway->provider;
    int64_t window = smaller(gateway->refund_window, provider->refunds_per_second / TURNS_PER_SECOND);
    window = smaller(window, (int64_t)crew_room(gateway->refunds));
    if (!window || !rows_count(DB_QUERY(db, &SQL_PROVIDER_TAKE_TURN, db_text(provider->name),
                                        db_int(SECOND_MS / TURNS_PER_SECOND))))
        return;
    struct claimed *claimed = ARENA_NEW(db_arena(db), struct claimed);
    claimed->gateway = gateway;
    claimed->rows = DB_QUERY(db, &SQL_REFUNDS_CLAIM, db_text(provider->name), db_int(provider->refund_gap_ms),
                             db_int(window), db_int(LEASE_MS));
    db_after_commit(db, start_duties, claimed);
}
