/* What the files of the group module share. */
#pragma once

#include "shopd/group/group.h"
#include "shopd/order/place.h"
#include "showcase.h"
#include "team.h"

struct group {
    struct orders *orders;
    struct redis *redis;
    struct placer *placer;
    struct showcases *showcases;
    struct cache *shelf;
    struct recent_teams *recent;
    struct promotion promotion;
    struct deadline_kind end;
    struct coalesced_task ender;
};

/* seat.c */
struct application {
    struct placement placement;
    struct id offer_id, sku_id, team_id;
    struct prospect prospect;
    const char *out_trade_no;
    int64_t expected_total;
};
extern const struct order_source GROUP_SOURCE;

/* settlement.c */
struct promotion settlement_hooks(struct group *group);
extern const struct seating TEAM_SEATING;
const struct problem *settlement_end_due_teams(struct db *db, void *context); /* a db_work on the group */

/* Locks these teams, then their stock, and asks for the time. */
struct teams *settlement_lock(struct ledger *ledger, const struct table *team_ids);

/* recent.c: what this daemon last saw of some teams, so that a rush on a full one is refused from memory */
struct recent_teams *recent_teams_new(void);
void recent_teams_note(struct recent_teams *recent, const struct team *team);
const struct problem *recent_teams_refusal(struct recent_teams *recent, struct id offer_id,
                                           struct id team_id);

extern const struct route QUOTE_ROUTES[], SHELF_ROUTES[], TEAM_ROUTES[], OFFER_ROUTES[];
