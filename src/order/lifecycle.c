#include "shopd/order/lifecycle.h"

#include "shopd/order/orders.h"
#include "statements.h"

const char BY_BUYER[] = "buyer", BY_SYSTEM[] = "system";

static const struct transition {
    enum order_status from;
    enum action action;
    enum order_status to;
    bool unpaid_only, staff_only;
} TRANSITIONS[] = {
    {STATUS_PENDING_PAYMENT, ACTION_PAY, STATUS_PAID},
    {STATUS_PENDING_PAYMENT, ACTION_CANCEL, STATUS_CANCELLED},
    {STATUS_PAID, ACTION_PACK, STATUS_READY_TO_SHIP},
    {STATUS_READY_TO_SHIP, ACTION_SHIP, STATUS_SHIPPED},
    {STATUS_SHIPPED, ACTION_RECEIVE, STATUS_RECEIVED},
    {STATUS_RECEIVED, ACTION_COMPLETE, STATUS_COMPLETED},

    /* Cash on delivery. The money may come at any point, and until it has, a parcel can be called back. */
    {STATUS_PENDING_CONFIRMATION, ACTION_CONFIRM, STATUS_CONFIRMED},
    {STATUS_PENDING_CONFIRMATION, ACTION_PAY, STATUS_PAID},
    {STATUS_PENDING_CONFIRMATION, ACTION_CANCEL, STATUS_CANCELLED},
    {STATUS_CONFIRMED, ACTION_PACK, STATUS_READY_TO_SHIP},
    {STATUS_CONFIRMED, ACTION_PAY, STATUS_PAID},
    {STATUS_CONFIRMED, ACTION_CANCEL, STATUS_CANCELLED},
    {STATUS_READY_TO_SHIP, ACTION_PAY, STATUS_READY_TO_SHIP, .unpaid_only = true},
    {STATUS_READY_TO_SHIP, ACTION_CANCEL, STATUS_CANCELLED, .unpaid_only = true, .staff_only = true},
    {STATUS_SHIPPED, ACTION_PAY, STATUS_SHIPPED, .unpaid_only = true},
    {STATUS_SHIPPED, ACTION_CANCEL, STATUS_CANCELLED, .unpaid_only = true, .staff_only = true},

    {STATUS_PAID, ACTION_REFUND, STATUS_REFUNDED},
    {STATUS_READY_TO_SHIP, ACTION_REFUND, STATUS_REFUNDED},
    {STATUS_SHIPPED, ACTION_REFUND, STATUS_REFUNDED},
    {STATUS_RECEIVED, ACTION_REFUND, STATUS_REFUNDED},
    {STATUS_COMPLETED, ACTION_REFUND, STATUS_REFUNDED},
};

/* Each action's event is named for the status that it leads to. */
static const enum order_status GOALS[] = {
    [ACTION_PAY] = STATUS_PAID,           [ACTION_CONFIRM] = STATUS_CONFIRMED,
    [ACTION_PACK] = STATUS_READY_TO_SHIP, [ACTION_SHIP] = STATUS_SHIPPED,
    [ACTION_RECEIVE] = STATUS_RECEIVED,   [ACTION_COMPLETE] = STATUS_COMPLETED,
    [ACTION_CANCEL] = STATUS_CANCELLED,   [ACTION_REFUND] = STATUS_REFUNDED,
};

static const struct transition *find_transition(const struct order *order, enum action action,
                                                const char *actor)
{
    for (const struct transition *row = TRANSITIONS; row < TRANSITIONS + COUNT_OF(TRANSITIONS); row++)
        if (row->from == order->status && row->action == action &&
            !(row->unpaid_only && id_is_set(order->payment_id)) && !(row->staff_only && actor == BY_BUYER))
            return row;
    return NULL;
}

bool order_allows(const struct order *order, enum action action, const char *actor)
{
    return find_transition(order, action, actor);
}

/* What keeps an order that could be packed from leaving, or NULL. */
static const char *hindrance(const struct order *order)
{
    if (order->seat.state == SEAT_WAITING)
        return "its team is not complete";
    return !order->address.json      ? "it has no address"
           : order->refund_requested ? "a refund request is open"
                                     : NULL;
}

bool order_is_shippable(const struct order *order)
{
    return order_allows(order, ACTION_PACK, BY_SYSTEM) && !hindrance(order);
}

const struct problem *order_refusal(struct ledger *ledger, const struct order *order)
{
    return problem_at(ledger->arena, &ERR_INVALID_TRANSITION, NULL, "the order is %s",
                      ORDER_STATUSES[order->status]);
}

static int64_t deadline_on_entering(struct ledger *ledger, enum order_status status)
{
    if (status != STATUS_SHIPPED && status != STATUS_RECEIVED)
        return ABSENT;
    struct settings settings = settings_now(ledger->orders->settings);
    int64_t seconds =
        status == STATUS_SHIPPED ? settings.auto_receive_seconds : settings.auto_complete_seconds;
    return ledger_now(ledger) + seconds * SECOND_MS;
}

const struct problem *order_act(struct ledger *ledger, struct order *order, enum action action,
                                const char *actor, const char *details)
{
    const struct transition *transition = find_transition(order, action, actor);
    if (!transition)
        return order->status == GOALS[action] ? NULL : order_refusal(ledger, order);
    if ((action == ACTION_PACK || action == ACTION_SHIP) && hindrance(order))
        return problem_at(ledger->arena, &ERR_NOT_SHIPPABLE, NULL, "%s", hindrance(order));
    if (action == ACTION_RECEIVE && !id_is_set(order->payment_id))
        order_take_cash(ledger, order, actor);

    if (transition->to != order->status)
        order->due_at = deadline_on_entering(ledger, transition->to);
    if (order->status == STATUS_PENDING_PAYMENT && order->open_attempts)
        TABLE_ADD(ledger_rows(ledger, &SQL_ATTEMPTS_EXPIRE), db_id(order->id));
    order->status = transition->to;
    if (action == ACTION_PAY || action == ACTION_CANCEL)
        ledger_move_units(ledger, order, action == ACTION_PAY ? MOVE_SOLD : MOVE_RELEASED);
    char type[32];
    stpcpy(stpcpy(type, "order."), ORDER_STATUSES[GOALS[action]]);
    ledger_record(ledger, order, type, actor, details);
    if (order_has_team(order))
        ledger->orders->seating->follow(ledger, order, action);
    return NULL;
}

const struct problem *order_cancel(struct ledger *ledger, struct order *order, const char *reason,
                                   const char *note, const char *actor)
{
    struct buffer details = {.arena = ledger->arena};
    emit_word(&details, "cause", reason);
    if (note)
        emit_text(&details, "note", note);
    if (order_allows(order, ACTION_CANCEL, actor)) {
        order->cancelled_at = ledger_now(ledger);
        order->cancel_reason = reason;
        order->cancel_note = note;
    }
    return order_act(ledger, order, ACTION_CANCEL, actor, buffer_text(&details));
}

/* The sweep brings a waiting order back every second, so a longer gap means that none waited, or that this
 * daemon or PostgreSQL was away. */
static int64_t watching_since(struct orders *orders, int64_t now_ms)
{
    enum { GAP_MS_MAX = 5000 };
    if (now_ms - orders->last_look_ms > GAP_MS_MAX)
        orders->watching_since_ms = now_ms;
    orders->last_look_ms = now_ms;
    return orders->watching_since_ms;
}

/* The wait counts from our first look and starts over after an outage, so only the provider can use it up. */
static bool waits_for_provider(struct ledger *ledger, struct order *order)
{
    enum { WAIT_MS = 27000 }; /* a sweep for the order and one for its team may follow, within 30 s in all */
    if (!order->open_attempts)
        return false;
    if (order->held_at < order->due_at) {
        order->held_at = ledger_now(ledger);
        TABLE_ADD(ledger_rows(ledger, &SQL_ORDERS_HOLD), db_id(order->id));
    }
    int64_t now_ms = ledger_now(ledger);
    return now_ms < larger(order->held_at, watching_since(ledger->orders, now_ms)) + WAIT_MS;
}

const struct problem *order_meet_deadline(struct ledger *ledger, struct order *order)
{
    switch (order->status) {
    case STATUS_PENDING_PAYMENT:
        if (waits_for_provider(ledger, order))
            return NULL; /* the sweep brings it back */
        return order_cancel(ledger, order, "payment_timeout", NULL, BY_SYSTEM);
    case STATUS_PENDING_CONFIRMATION:
        return order_cancel(ledger, order, "confirmation_timeout", NULL, BY_SYSTEM);
    case STATUS_SHIPPED:
        return order_act(ledger, order, ACTION_RECEIVE, BY_SYSTEM, NULL);
    default:
        return order_act(ledger, order, ACTION_COMPLETE, BY_SYSTEM, NULL);
    }
}

const struct problem *check_extension(struct arena *arena, int64_t until)
{
    enum { DAYS_MAX = 30 };
    if (until > clock_now_ms() && until <= clock_now_ms() + DAYS_MAX * DAY_MS)
        return NULL;
    return problem_at(arena, &ERR_INVALID_FIELD, "until", "until must be within the next %d days", DAYS_MAX);
}
