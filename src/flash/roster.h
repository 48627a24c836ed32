/* Who has ordered in which sale, as a Bloom filter, so that a new buyer costs no look for earlier orders.
 *
 * It vouches for a sale only while it has seen each of its orders. A pool names its last order, which shows
 * that under the pool's lock. After a restart, or an order through another daemon, everyone is looked up. */
#pragma once

#include "shopd/order/ledger.h"

struct roster *roster_new(void);
void roster_free(struct roster *roster);

/* Adds each of the user ids, with the sale's id, to one of two tables. The strangers have no order in the
 * sale up to the one that is returned. */
struct id roster_sift(struct roster *roster, struct id sale_id, const struct list *user_ids,
                      struct table *strangers, struct table *others);

/* Before the commit: if that fails, the roster names an order that no pool does. */
void roster_settle(struct roster *roster, struct ledger *ledger);
