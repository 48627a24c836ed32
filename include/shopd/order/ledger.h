/* All that one transaction does to orders.
 *
 * Work reads and locks what it needs, decides in memory, and ledger_save writes the lot in a few set-based
 * statements: stock, orders, their history and one outbox row. Locks are taken in this order, each set sorted
 * by id: buyers, orders, stock pools. */
#pragma once

#include "shopd/catalog/stock.h"
#include "shopd/order/order.h"

struct ledger {
    struct orders *orders;
    struct db *db;
    struct arena *arena;
    struct stock *stock;

    /* The ledger's own. */
    struct rows *clock;
    int64_t now_ms;
    struct list placed, changed, writes;
    struct table events;
    struct map first_with_lines;
};

/* Lives in the db's arena. */
struct ledger *ledger_open(struct orders *orders, struct db *db);

/* Time is PostgreSQL's, so that all daemons agree. Ask for it after the locks, to share their round trip. */
void ledger_ask_time(struct ledger *ledger);
int64_t ledger_now(struct ledger *ledger);

/* What an order's line records about the goods. */
struct goods {
    struct id sku_id;
    const char *code, *title, *options_json;
    int64_t unit_price;
};

/* A draft changes nothing until it is placed. Placing reserves its units, whose pools must be locked. */
struct order *ledger_draft(struct ledger *ledger, enum order_kind kind, const char *user_id);
void ledger_add_line(struct ledger *ledger, struct order *draft, const struct goods *goods, int64_t quantity);
void ledger_place(struct ledger *ledger, struct order *draft, int64_t payment_window_ms);

/* Adds an entry to a locked order's history, which makes it an event, and has the order saved. `details` are
 * further JSON members, or NULL. */
void ledger_record(struct ledger *ledger, struct order *order, const char *type, const char *actor,
                   const char *details);

void ledger_move_units(struct ledger *ledger, struct order *order, enum move move);

/* Rows for a set-based statement that ledger_save will run. */
struct table *ledger_rows(struct ledger *ledger, const struct statement *statement);

void ledger_save(struct ledger *ledger);
