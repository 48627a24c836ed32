/* The background work at providers: claims what is due, and hands it to the crews.
 *
 * A row is claimed by moving its next check past a lease, so if this daemon dies it falls due again. */
#include "service.h"

#include "shopd/store/call.h"
#include "statements.h"

/* A look comes first, so that an idle shop commits nothing. */
static const struct problem *claim(struct db *db, void *context)
{
    struct gateway *gateway = context;
    const struct provider *provider = gateway->provider;
    struct rows *due =
        DB_QUERY(db, &SQL_PROVIDER_WORK_DUE, db_text(provider->name), db_int(provider->refund_gap_ms));
    if (!rows_next(due))
        return NULL;
    gateway->has_backlog = row_bool(due, "attempts") && checks_claim(db, gateway);
    if (row_bool(due, "refunds"))
        payouts_claim(db, gateway);
    else
        gateway->refund_window = 1;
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
