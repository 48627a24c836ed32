#include "team.h"

#include "statements.h"

const char *const TEAM_STATUSES[] = {"forming", "complete", "failed", NULL};

struct teams {
    struct ledger *ledger;
    struct locking rows;
    struct map by_id;
    struct list all;
};

struct teams *teams_of(struct ledger *ledger)
{
    struct teams *teams = map_get_text(&ledger->attachments, "teams");
    if (!teams) {
        teams = ARENA_NEW(ledger->arena, struct teams);
        *teams = (struct teams){ledger, .by_id.arena = ledger->arena, .all.arena = ledger->arena};
        map_put_text(&ledger->attachments, "teams", teams);
    }
    return teams;
}

void teams_lock(struct teams *teams, const struct table *team_ids)
{
    static const struct lockable TEAMS = {&SQL_TEAMS_LOCK, &SQL_TEAMS_TRY_LOCK, &SQL_TEAMS_READ};
    teams->rows = db_lock(teams->ledger->db, &TEAMS, team_ids);
}

void teams_lock_for_orders(struct teams *teams, const struct table *order_ids)
{
    static const struct lockable TEAMS = {&SQL_ORDER_TEAMS_LOCK, &SQL_ORDER_TEAMS_TRY_LOCK};
    teams->rows = db_lock(teams->ledger->db, &TEAMS, order_ids);
}

void teams_add(struct teams *teams, struct team *draft)
{
    map_put(&teams->by_id, &draft->id, sizeof draft->id, draft);
    list_add(&teams->all, draft);
}

static void take_in(struct teams *teams, struct rows *rows, bool is_locked)
{
    while (rows && rows_next(rows)) {
        struct id id = row_id(rows, "id");
        if (map_get(&teams->by_id, &id, sizeof id))
            continue;
        struct team *team = ARENA_NEW(teams->ledger->arena, struct team);
        team->id = id;
        team->offer_id = row_id(rows, "group_buy_id");
        team->sku_id = row_id(rows, "sku_id");
        team->size = row_int(rows, "size");
        team->original_price = row_int(rows, "original_price");
        team->pay_price = row_int(rows, "pay_price");
        team->payment_window_seconds = row_int(rows, "payment_window_seconds");
        team->completes_short = row_bool(rows, "completes_short");
        team->ends_at = team->stored_ends_at = row_time(rows, "ends_at");
        team->seats.status = row_choice(rows, "status", TEAM_STATUSES);
        team->seats.locked = row_int(rows, "locked");
        team->seats.paid = row_int(rows, "paid");
        team->stored = team->seats;
        team->is_locked = is_locked;
        teams_add(teams, team);
    }
}

struct list *teams_all(struct teams *teams)
{
    take_in(teams, teams->rows.locked, true);
    take_in(teams, teams->rows.seen, false);
    return &teams->all;
}

struct team *teams_find(struct teams *teams, struct id id)
{
    teams_all(teams);
    return map_get(&teams->by_id, &id, sizeof id);
}

struct team *team_draft(struct ledger *ledger, const struct listing *listing)
{
    const struct offer *offer = &listing->offer;
    struct team *team = ARENA_NEW(ledger->arena, struct team);
    *team = (struct team){
        .id = ledger_new_id(ledger),
        .offer_id = offer->id,
        .sku_id = listing->goods.sku_id,
        .size = offer->team_size,
        .original_price = listing->goods.unit_price,
        .pay_price = discount_apply(&offer->discount, listing->goods.unit_price),
        .payment_window_seconds = offer->payment_window_seconds,
        .completes_short = offer->completes_short_teams,
        .ends_at = ledger_now(ledger) + offer->team_window_seconds * SECOND_MS,
        .stored_ends_at = ABSENT,
        .is_locked = true,
    };
    return team;
}

const struct problem *team_refusal(const struct team *team, int64_t now_ms)
{
    if (team->seats.status != TEAM_FORMING || now_ms >= team->ends_at)
        return &ERR_TEAM_CLOSED;
    return team->seats.locked >= team->size ? &ERR_TEAM_FULL : NULL;
}

bool team_has_just_ended(const struct team *team)
{
    return team->seats.status != team->stored.status;
}

int64_t team_seats_open(const struct team *team, const struct seats *seats)
{
    return seats->status == TEAM_FORMING && seats->locked ? team->size - seats->locked : 0;
}

static int64_t participants(const struct seats *seats)
{
    return seats->status == TEAM_FAILED ? 0 : seats->locked;
}

static void save_team(struct ledger *ledger, const struct team *team)
{
    const struct seats *now = &team->seats, *stored = &team->stored;
    bool is_new = team->stored_ends_at == ABSENT, has_ended = team_has_just_ended(team);
    if (!has_ended && now->locked == stored->locked && now->paid == stored->paid &&
        team->ends_at == team->stored_ends_at)
        return;
    REQUIRE(team->is_locked);
    if (is_new)
        TABLE_ADD(ledger_rows(ledger, &SQL_TEAMS_INSERT), db_id(team->id), db_id(team->offer_id),
                  db_id(team->sku_id), db_int(team->size), db_int(team->original_price),
                  db_int(team->pay_price), db_int(team->payment_window_seconds),
                  db_bool(team->completes_short), db_time(team->ends_at), db_text(TEAM_STATUSES[now->status]),
                  db_int(now->locked), db_int(now->paid));
    else /* as differences, so that the constraints judge the true counts */
        TABLE_ADD(ledger_rows(ledger, &SQL_TEAMS_UPDATE), db_id(team->id), db_time(team->ends_at),
                  db_text(TEAM_STATUSES[now->status]), db_int(now->locked - stored->locked),
                  db_int(now->paid - stored->paid));
    if (has_ended || now->locked != stored->locked)
        TABLE_ADD(ledger_rows(ledger, &SQL_OFFER_COUNTS_ADD), db_id(team->offer_id), db_id(team->sku_id),
                  db_int(team_seats_open(team, now) - team_seats_open(team, stored)),
                  db_int(participants(now) - participants(stored)), db_int(is_new),
                  db_int(has_ended && now->status == TEAM_COMPLETE),
                  db_int(has_ended && now->status == TEAM_FAILED));
}

void teams_save(struct teams *teams)
{
    LIST_EACH (const struct team, team, teams_all(teams))
        save_team(teams->ledger, team);
}
