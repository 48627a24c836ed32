#include "table.h"

#define DAYS(count) ((count)*86400L)
#define SETTING(name) #name, offsetof(struct all_settings, values.name)
#define LIST(name) MEMBER(struct all_settings, name)

static const struct shape USER_ID = SHAPE(const char *, {"", 0, FIELD_TEXT, true, 1, USER_ID_BYTES_MAX});
static const struct shape CHANNEL =
    SHAPE(struct channel, {MEMBER(struct channel, source), FIELD_TEXT, true, 1, CHANNEL_NAME_MAX},
          {MEMBER(struct channel, channel), FIELD_TEXT, true, 1, CHANNEL_NAME_MAX});

const struct shape SETTINGS = SHAPE(
    struct all_settings,
    {SETTING(payment_window_seconds), FIELD_INT, .min = 1, .max = WINDOW_SECONDS_MAX, .fallback = "1800",
     .about = "To pay a regular order"},
    {SETTING(confirm_window_seconds), FIELD_INT, .min = 1, .max = WINDOW_SECONDS_MAX, .fallback = "172800",
     .about = "For staff to confirm a cash-on-delivery order"},
    {SETTING(auto_receive_seconds), FIELD_INT, .min = 1, .max = DAYS(365), .fallback = "604800",
     .about = "From shipped to received"},
    {SETTING(auto_complete_seconds), FIELD_INT, .min = 1, .max = DAYS(365), .fallback = "2592000",
     .about = "From received to completed"},
    {SETTING(shipping_fee), FIELD_INT, .max = 999999999, .fallback = "0",
     .about = "Added to each regular order"},
    {SETTING(free_shipping_from), FIELD_INT, .max = 999999999999, .fallback = "0",
     .about = "No fee when the lines come to this or more; 0 for never"},
    {SETTING(cash_on_delivery), FIELD_BOOL, .fallback = "false"},
    {SETTING(max_order_lines), FIELD_INT, .min = 1, .max = ORDER_LINES_MAX, .fallback = "100"},
    {SETTING(max_line_quantity), FIELD_INT, .min = 1, .max = QUANTITY_MAX, .fallback = "10000"},
    {SETTING(max_unpaid_orders), FIELD_INT, .min = 1, .max = 1000000, .fallback = "20",
     .about = "Regular orders of one buyer that wait for payment or confirmation"},
    {SETTING(buyer_requests_per_second), FIELD_INT, .min = 1, .max = 1000000, .fallback = "50"},
    {SETTING(buyer_burst), FIELD_INT, .min = 1, .max = 1000000, .fallback = "200"},
    {SETTING(address_reads_per_second), FIELD_INT, .min = 1, .max = 1000000, .fallback = "2000",
     .about = "Without a token and not from memory. A page of products counts as 10, a text search as 100"},
    {SETTING(address_burst), FIELD_INT, .min = 1, .max = 1000000, .fallback = "20000"},
    {LIST(blocked_buyers), FIELD_LIST, .max = 10000, .shape = &USER_ID, .about = "They can place no order"},
    {SETTING(flash_sales_enabled), FIELD_BOOL, .fallback = "true", .about = "False pauses every flash sale"},
    {SETTING(one_unpaid_flash_order), FIELD_BOOL, .fallback = "false",
     .about = "Per buyer, across all sales"},
    {SETTING(purchase_code_seconds), FIELD_INT, .min = 1, .max = 3600, .fallback = "120"},
    {SETTING(max_queue_length), FIELD_INT, .max = 100000, .fallback = "10000", .about = "Per sale"},
    {SETTING(queue_poll_seconds), FIELD_INT, .min = 1, .max = DAYS(31), .fallback = "120",
     .about = "A waiter who has not polled for so long is passed over"},
    {SETTING(group_buys_enabled), FIELD_BOOL, .fallback = "true",
     .about = "False stops new teams and new seats"},
    {SETTING(group_buy_rollout_percent), FIELD_INT, .max = 100, .fallback = "100",
     .about = "The share of buyers who get group buys, by a stable hash of the user id"},
    {LIST(group_buy_allowed_buyers), FIELD_LIST, .max = 10000, .shape = &USER_ID,
     .about = "They get them at any percentage"},
    {LIST(blocked_channels), FIELD_LIST, .max = 1000, .shape = &CHANNEL,
     .about = "Group orders from these are refused, and payments refunded"});
