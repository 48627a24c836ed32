/* The attempts that one batch of changes sees. Their orders are locked. */
#pragma once

#include "service.h"

struct attempts *attempts_ask(struct ledger *ledger, const struct statement *statement,
                              const struct table *ids);
struct list *attempts_of_order(struct attempts *attempts, struct id order_id);

/* NULL if it is not among them. */
struct attempt *attempts_find(struct attempts *attempts, struct id order_id, struct id attempt_id);

/* Also keeps the order's count of open attempts, and its history. */
void attempt_move(struct ledger *ledger, struct order *order, struct attempt *attempt,
                  enum attempt_status status);
