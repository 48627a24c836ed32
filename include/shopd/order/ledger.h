/* All that one transaction does to orders.
 *
 * Work reads and locks what it needs, decides in memory, and ledger_save writes the lot in a few set-based
 * statements: stock, orders, their history and one outbox row. Locks are taken in this order, each set sorted
 * by id: buyers, offers, teams, orders, stock pools. */
#pragma once

#include "shopd/catalog/stock.h"
#include "shopd/order/order.h"

struct ledger {
    struct orders *orders;
    struct db *db;
    struct arena *arena;
    struct stock *stock;
    struct map attachments; /* what promotions keep for this transaction, by name */

    /* The ledger's own. */
    struct rows *clock;
    int64_t now_ms;
    size_t ids_made;
    struct list placed, changed, writes;
    struct table events;
    struct map first_with_lines, parsed_lines, orders_by_id;
};

/* Lives in the db's arena. */
struct ledger *ledger_open(struct orders *orders, struct db *db);

/* Time is PostgreSQL's, so that all daemons agree. Ask for it after the locks, to share their round trip. */
void ledger_ask_time(struct ledger *ledger);
int64_t ledger_now(struct ledger *ledger);

/* An id that tells the ledger's time. */
struct id ledger_new_id(struct ledger *ledger);

/* For limits that span a buyer's orders. The table has one column, of user ids. */
void lock_buyers(struct db *db, const struct table *user_ids);
void lock_buyer(struct db *db, const char *user_id);

/* What an order's line records about the goods. */
struct goods {
    struct id sku_id;
    const char *code, *title, *options_json;
    int64_t unit_price;
};

/* From the columns sku_id, code, title, options and price. Texts are copied into the arena. */
struct goods goods_from_row(struct arena *arena, struct rows *rows);

/* A draft changes nothing until it is placed. Placing reserves its units, whose pools must be locked. */
struct order *ledger_draft(struct ledger *ledger, enum order_kind kind, const char *user_id);
/* The same goods again add to their line. Returns the line's quantity. */
int64_t ledger_add_line(struct ledger *ledger, struct order *draft, const struct goods *goods,
                        int64_t quantity);
/* The window is for paying or, if the draft's status says so, for confirming. */
void ledger_place(struct ledger *ledger, struct order *draft, int64_t window_ms);

/* The orders in a result. One that the ledger has locked before is given as it now is in memory. */
struct list *ledger_adopt(struct ledger *ledger, struct rows *rows, bool locked);
struct order *ledger_order(const struct ledger *ledger, struct id id); /* an adopted one, or NULL */

/* As order_lines, but equal lines, as a sale's orders have, are parsed once. */
struct list *ledger_lines(struct ledger *ledger, struct order *order);

/* Adds an entry to a locked order's history, which makes it an event, and has the order saved. `details` are
 * further JSON members, or NULL. */
void ledger_record(struct ledger *ledger, struct order *order, const char *type, const char *actor,
                   const char *details);

/* The same with one text, if it is not NULL, as the details. */
void ledger_record_text(struct ledger *ledger, struct order *order, const char *type, const char *actor,
                        const char *name, const char *text);

void ledger_move_line(struct ledger *ledger, const struct order *order, const struct line *line,
                      enum move move);
void ledger_move_units(struct ledger *ledger, struct order *order, enum move move);

/* Rows for a set-based statement that ledger_save will run. */
struct table *ledger_rows(struct ledger *ledger, const struct statement *statement);

void ledger_save(struct ledger *ledger);
