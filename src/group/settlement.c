/* How teams follow their orders, and what happens to the members when a team ends.
 *
 * A team ends by a change of its status in memory. All that follows from that is done once, before the ledger
 * is saved, under the team's lock. */
#include "service.h"

#include "shopd/order/money.h"
#include "statements.h"

enum { TEAMS_PER_ROUND = 250 };

static void lock_first(struct ledger *ledger, const struct table *order_ids)
{
    teams_lock_for_orders(teams_of(ledger), order_ids);
}

static bool attend(struct ledger *ledger, struct order *order)
{
    const struct team *team = teams_find(teams_of(ledger), order->seat.team_id);
    order->latest_deadline = team ? team->ends_at : ABSENT;
    return team;
}

static const char *objection(struct ledger *ledger, const struct order *order, const struct payment *payment)
{
    const struct team *team = teams_find(teams_of(ledger), order->seat.team_id);
    struct live_settings *settings = ledger->orders->settings;
    if (team_refusal(team, payment_deciding_time(payment)) == &ERR_TEAM_CLOSED)
        return "team_closed";
    bool is_blocked = settings_block_channel(settings, payment->source, payment->channel) ||
                      settings_block_channel(settings, order->seat.source, order->seat.channel);
    return is_blocked ? "channel_blocked" : NULL;
}

/* A seat that was won stays taken, whatever becomes of its order. */
static void follow(struct ledger *ledger, struct order *order, enum action action)
{
    struct team *team = teams_find(teams_of(ledger), order->seat.team_id);
    struct seats *seats = &team->seats;
    bool leaves = order->seat.state == SEAT_WAITING && (action == ACTION_CANCEL || action == ACTION_REFUND);
    if (leaves)
        order->seat.state = SEAT_NONE;
    if (seats->status == TEAM_FAILED)
        return;
    seats->locked -= leaves;
    seats->paid -= leaves && action == ACTION_REFUND;
    if (action == ACTION_PAY && ++seats->paid == team->size)
        seats->status = TEAM_COMPLETE;
}

static void settle_member(struct ledger *ledger, const struct team *team, struct order *order)
{
    const struct refund *refund;
    if (!id_is_set(order->payment_id)) {
        order_cancel(ledger, order, team->seats.status == TEAM_FAILED ? "team_failed" : "team_closed", NULL,
                     BY_SYSTEM);
    } else if (team->seats.status == TEAM_FAILED) {
        order_refund(ledger, order, &(struct refund_terms){ABSENT, .cause = "team_failed"}, BY_SYSTEM,
                     &refund);
    } else {
        order->seat.state = SEAT_WON;
        ledger_record(ledger, order, "order.team_completed", BY_SYSTEM, NULL);
    }
}

static void announce_end(struct ledger *ledger, const struct team *team, const struct list *members)
{
    bool is_complete = team->seats.status == TEAM_COMPLETE;
    struct buffer data = {.arena = ledger->arena};
    emit_object(&data, NULL);
    emit_id(&data, "team_id", team->id);
    emit_id(&data, "group_buy_id", team->offer_id);
    emit_id(&data, "sku_id", team->sku_id);
    emit_int(&data, "size", team->size);
    emit_array(&data, "members");
    LIST_EACH (const struct order, order, members) {
        if (is_complete && order->seat.state != SEAT_WON)
            continue;
        emit_object(&data, NULL);
        emit_id(&data, "order_id", order->id);
        emit_text(&data, "user_id", order->user_id);
        emit_text(&data, "out_trade_no", order->seat.out_trade_no);
        emit_object_end(&data);
    }
    emit_array_end(&data);
    emit_object_end(&data);
    TABLE_ADD(ledger_rows(ledger, &SQL_TEAM_EVENTS_INSERT), db_id(team->id), db_id(team->offer_id),
              db_text(is_complete ? "team.completed" : "team.failed"), db_text(buffer_text(&data)),
              db_time(ledger_now(ledger)));
}

static void settle_ended_teams(struct ledger *ledger, struct teams *teams)
{
    struct table ended = {.arena = ledger->arena};
    struct map members = {.arena = ledger->arena};
    LIST_EACH (const struct team, team, teams_all(teams)) {
        if (team_has_just_ended(team)) {
            TABLE_ADD(&ended, db_id(team->id));
            map_put(&members, &team->id, sizeof team->id, list_new(ledger->arena));
        }
    }
    const struct list *orders =
        ledger_adopt(ledger, db_query_table(ledger->db, &SQL_TEAM_MEMBERS_LOCK, &ended), true);
    LIST_EACH (struct order, order, orders) {
        if (order->seat.state != SEAT_WAITING)
            continue;
        list_add(map_get(&members, &order->seat.team_id, sizeof(struct id)), order);
        settle_member(ledger, teams_find(teams, order->seat.team_id), order);
    }
    LIST_EACH (const struct team, team, teams_all(teams))
        if (team_has_just_ended(team))
            announce_end(ledger, team, map_get(&members, &team->id, sizeof team->id));
}

struct outcome {
    struct group *group;
    const struct list *teams;
};

static void after_commit(void *context)
{
    const struct outcome *outcome = context;
    struct group *group = outcome->group;
    LIST_EACH (const struct team, team, outcome->teams) {
        recent_teams_note(group->recent, team);
        if (team_has_just_ended(team) || team->ends_at != team->stored_ends_at)
            delay_set(group->orders->delay, &group->end, team->id,
                      team_has_just_ended(team) ? ABSENT : team->ends_at);
    }
}

static void settle(void *group, struct ledger *ledger)
{
    struct teams *teams = teams_of(ledger);
    if (!teams_all(teams)->count)
        return;
    settle_ended_teams(ledger, teams);
    teams_save(teams);
    struct outcome *outcome = ARENA_NEW(ledger->arena, struct outcome);
    *outcome = (struct outcome){group, teams_all(teams)};
    db_after_commit(ledger->db, after_commit, outcome);
}

struct promotion settlement_hooks(struct group *group)
{
    return (struct promotion){settle, group};
}

const struct seating TEAM_SEATING = {lock_first, attend, objection, follow};

struct teams *settlement_lock(struct ledger *ledger, const struct table *team_ids)
{
    struct teams *teams = teams_of(ledger);
    struct table sku_ids = {.arena = ledger->arena};
    teams_lock(teams, team_ids);
    LIST_EACH (const struct team, team, teams_all(teams))
        TABLE_ADD(&sku_ids, db_id(team->sku_id));
    stock_lock(ledger->stock, &sku_ids);
    ledger_ask_time(ledger);
    return teams;
}

static void ask_for_more(void *group)
{
    coalesced_task_request(&((struct group *)group)->ender);
}

const struct problem *settlement_end_due_teams(struct db *db, void *context)
{
    struct group *group = context;
    struct ledger *ledger = ledger_open(group->orders, db);
    struct table due = {.arena = ledger->arena};
    for (struct rows *rows =
             DB_QUERY(db, &SQL_TEAMS_TO_END, db_time(clock_now_ms() + 1), db_int(TEAMS_PER_ROUND));
         rows_next(rows);)
        TABLE_ADD(&due, db_id(row_id(rows, "id")));
    struct teams *teams = settlement_lock(ledger, &due);
    if (db_failed(db) || !due.row_count)
        return NULL;
    struct rows *ending =
        DB_QUERY(db, &SQL_TEAMS_STILL_TO_END, db_time(ledger_now(ledger) + 1), table_column(&due, 0));
    while (rows_next(ending)) {
        struct team *team = teams_find(teams, row_id(ending, "id"));
        team->seats.status = team->completes_short && team->seats.paid ? TEAM_COMPLETE : TEAM_FAILED;
    }
    ledger_save(ledger);
    if (rows_count(ending) && due.row_count == TEAMS_PER_ROUND)
        db_after_commit(db, ask_for_more, group);
    return NULL;
}
