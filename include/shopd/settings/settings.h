/* Settings that staff change while the shop runs. They are kept in PostgreSQL; the bus tells every daemon of
 * a change, and each also looks twice a second. */
#pragma once

#include "shopd/http/router.h"
#include "shopd/store/bus.h"

enum { ORDER_LINES_MAX = 100 };

struct settings {
    int64_t payment_window_seconds, confirm_window_seconds, auto_receive_seconds, auto_complete_seconds;
    int64_t shipping_fee, free_shipping_from;
    bool cash_on_delivery;
    int64_t max_order_lines, max_line_quantity, max_unpaid_orders;
};

struct live_settings *settings_new(void);
const struct problem *settings_load(struct db *db, void *live); /* a db_work; must succeed once before use */
void settings_start(struct live_settings *live, const char *postgres_url, struct bus *bus);
void settings_add_routes(struct router *router, struct live_settings *live);
void settings_stop(struct live_settings *live);
void settings_free(struct live_settings *live);

struct settings settings_now(struct live_settings *live); /* thread-safe */
