/* An order's status changes here and nowhere else. */
#pragma once

#include "shopd/order/ledger.h"

enum action { ACTION_PAY, ACTION_CANCEL };

bool order_allows(const struct order *order, enum action action);

/* Each refuses with ERR_INVALID_TRANSITION, or moves the order and its units and records that. */
const struct problem *order_accept_payment(struct ledger *ledger, struct order *order, struct id payment_id,
                                           const char *actor);
const struct problem *order_cancel(struct ledger *ledger, struct order *order, const char *reason,
                                   const char *actor);

/* Does what the order's status calls for when `due_at` has come. */
const struct problem *order_meet_deadline(struct ledger *ledger, struct order *order);
