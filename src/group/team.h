/* Teams, as one transaction sees and changes them. */
#pragma once

#include "offer.h"

enum team_status { TEAM_FORMING, TEAM_COMPLETE, TEAM_FAILED };
extern const char *const TEAM_STATUSES[];

struct seats {
    enum team_status status;
    int64_t locked, paid; /* once it has ended, as they were then */
};

struct team {
    struct id id, offer_id, sku_id;
    /* Its terms, which an edit of the offer does not change. */
    int64_t size, original_price, pay_price, payment_window_seconds;
    bool completes_short;

    int64_t ends_at;
    struct seats seats, stored;
    int64_t stored_ends_at; /* ABSENT for a new team */
    bool is_locked;
};

/* The ledger's teams. Their SKUs' pools must be locked before a seat changes. */
struct teams *teams_of(struct ledger *ledger);

/* Both only queue. The first takes team ids, the second the ids of orders, which need not be group orders. */
void teams_lock(struct teams *teams, const struct table *team_ids);
void teams_lock_for_orders(struct teams *teams, const struct table *order_ids);

/* NULL if it was not asked for, or does not exist. */
struct team *teams_find(struct teams *teams, struct id id);
struct list *teams_all(struct teams *teams);

/* A team that is not saved unless it is passed to teams_add. */
struct team *team_draft(struct ledger *ledger, const struct listing *listing);
void teams_add(struct teams *teams, struct team *draft);

const struct problem *team_refusal(const struct team *team, int64_t now_ms); /* of one more member */
bool team_has_just_ended(const struct team *team);                           /* in this transaction */

/* The seats for which stock is held back from new teams. An empty team claims none. */
int64_t team_seats_open(const struct team *team, const struct seats *seats);

void teams_save(struct teams *teams);
