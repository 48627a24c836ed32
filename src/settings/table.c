#include "table.h"

#define DAYS(count) ((count)*86400L)
#define SETTING(name) MEMBER(struct settings, name)

const struct shape SETTINGS =
    SHAPE(struct settings,
          {SETTING(payment_window_seconds), FIELD_INT, .min = 1, .max = DAYS(30), .fallback = "1800",
           .about = "To pay a regular order"},
          {SETTING(confirm_window_seconds), FIELD_INT, .min = 1, .max = DAYS(30), .fallback = "172800",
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
          {SETTING(max_line_quantity), FIELD_INT, .min = 1, .max = 10000, .fallback = "10000"},
          {SETTING(max_unpaid_orders), FIELD_INT, .min = 1, .max = 1000000, .fallback = "20",
           .about = "Regular orders of one buyer that wait for payment or confirmation"});
