/* Orders in memory to rows. */
#pragma once

#include "shopd/order/order.h"

void orders_insert(struct db *db, const struct list *placed); /* of one kind */
void orders_update(struct db *db, const struct list *changed);
