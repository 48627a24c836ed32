#include "shopd/order/lifecycle.h"

static const struct transition {
    enum order_status from;
    enum action action;
    enum order_status to;
} TRANSITIONS[] = {
    {STATUS_PENDING_PAYMENT, ACTION_PAY, STATUS_PAID},
    {STATUS_PENDING_PAYMENT, ACTION_CANCEL, STATUS_CANCELLED},
};

static const char *const EVENTS[] = {[ACTION_PAY] = "order.paid", [ACTION_CANCEL] = "order.cancelled"};

static const struct transition *find_transition(const struct order *order, enum action action)
{
    for (size_t i = 0; i < COUNT_OF(TRANSITIONS); i++)
        if (TRANSITIONS[i].from == order->status && TRANSITIONS[i].action == action)
            return &TRANSITIONS[i];
    return NULL;
}

bool order_allows(const struct order *order, enum action action)
{
    return find_transition(order, action);
}

static const struct problem *order_act(struct ledger *ledger, struct order *order, enum action action,
                                       const char *actor, const char *details)
{
    const struct transition *transition = find_transition(order, action);
    if (!transition)
        return problem_at(ledger->arena, &ERR_INVALID_TRANSITION, NULL, "the order is %s",
                          ORDER_STATUSES[order->status]);
    order->status = transition->to;
    order->due_at = ABSENT;
    ledger_record(ledger, order, EVENTS[action], actor, details);
    return NULL;
}

const struct problem *order_accept_payment(struct ledger *ledger, struct order *order, struct id payment_id,
                                           const char *actor)
{
    const struct problem *problem = order_act(ledger, order, ACTION_PAY, actor, NULL);
    if (problem)
        return problem;
    order->payment_id = payment_id;
    ledger_move_units(ledger, order, MOVE_SOLD);
    return NULL;
}

const struct problem *order_cancel(struct ledger *ledger, struct order *order, const char *reason,
                                   const char *actor)
{
    const struct problem *problem = order_act(ledger, order, ACTION_CANCEL, actor, NULL);
    if (problem)
        return problem;
    order->cancelled_at = ledger_now(ledger);
    order->cancel_reason = reason;
    ledger_move_units(ledger, order, MOVE_RELEASED);
    return NULL;
}

const struct problem *order_meet_deadline(struct ledger *ledger, struct order *order)
{
    return order_cancel(ledger, order, "payment_timeout", "system");
}
