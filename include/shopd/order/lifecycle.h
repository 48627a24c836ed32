/* An order's status changes here and nowhere else. */
#pragma once

#include "shopd/order/ledger.h"

enum action {
    ACTION_PAY,
    ACTION_CONFIRM,
    ACTION_PACK,
    ACTION_SHIP,
    ACTION_RECEIVE,
    ACTION_COMPLETE,
    ACTION_CANCEL,
    ACTION_REFUND, /* all of the payment */
};

/* Who acted, when it was not a staff key. */
extern const char BY_BUYER[], BY_SYSTEM[];

bool order_allows(const struct order *order, enum action action, const char *actor);
bool order_is_shippable(const struct order *order);

/* ERR_INVALID_TRANSITION, naming the order's status. */
const struct problem *order_refusal(struct ledger *ledger, const struct order *order);

/* Moves the order and its units, sets its next deadline and records that, with `details` as for
 * ledger_record. An order that is already where the action leads stays as it is. */
const struct problem *order_act(struct ledger *ledger, struct order *order, enum action action,
                                const char *actor, const char *details);

const struct problem *order_cancel(struct ledger *ledger, struct order *order, const char *reason,
                                   const char *note, const char *actor);

/* Does what the order's status calls for when `due_at` has come. */
const struct problem *order_meet_deadline(struct ledger *ledger, struct order *order);

/* That `until` is a time to which staff may move a deadline. */
const struct problem *check_extension(struct arena *arena, int64_t until);
