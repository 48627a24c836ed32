/* Settings that staff change while the shop runs. They are kept in PostgreSQL; the bus tells every daemon of
 * a change, and its health probe calls settings_load in case it missed that. */
#pragma once

#include "shopd/http/limiter.h"
#include "shopd/http/router.h"
#include "shopd/store/bus.h"

enum { ORDER_LINES_MAX = 100, QUANTITY_MAX = 10000, CHANNEL_NAME_MAX = 64, WINDOW_SECONDS_MAX = 30 * 86400 };

struct settings {
    int64_t payment_window_seconds, confirm_window_seconds, auto_receive_seconds, auto_complete_seconds;
    int64_t shipping_fee, free_shipping_from;
    bool cash_on_delivery;
    int64_t max_order_lines, max_line_quantity, max_unpaid_orders;
    int64_t buyer_requests_per_second, buyer_burst, address_reads_per_second, address_burst;
    bool flash_sales_enabled, one_unpaid_flash_order;
    int64_t purchase_code_seconds, max_queue_length, queue_poll_seconds;
    bool group_buys_enabled;
    int64_t group_buy_rollout_percent;
};

enum settings_list { LIST_BLOCKED_BUYERS, LIST_GROUP_BUY_ALLOWED_BUYERS };

struct live_settings *settings_new(void);
db_work settings_load; /* on the live settings; must succeed once before they are used */
void settings_start(struct live_settings *live, struct lane *workers, struct bus *bus);
void settings_add_routes(struct router *router, struct live_settings *live);
void settings_free(struct live_settings *live);

/* All thread-safe. */
struct settings settings_now(struct live_settings *live);
bool settings_lists(struct live_settings *live, enum settings_list list, const char *user_id);
bool settings_block_channel(struct live_settings *live, const char *source, const char *channel);
struct limiters settings_limiters(struct live_settings *live); /* which follow the settings */
