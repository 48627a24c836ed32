/* Every way in which an operation can fail. Functions return NULL on success, or a problem that is either
 * one of these constants or a detailed copy in an arena. Only a 429 or a 503 is worth retrying. */
#pragma once

#include "shopd/core/collections.h"

struct problem {
    int status;
    const char *code, *title;
    const char *field, *detail; /* optional */
    int64_t row;                /* of an uploaded table, or 0 */
};

/* clang-format off */
#define PROBLEMS(X) \
    X(INVALID_JSON,       400, "invalid_json",           "The body is not valid JSON") \
    X(INVALID_REQUEST,    400, "invalid_request",        "The request is malformed") \
    X(UNAUTHORIZED,       401, "unauthorized",           "The credential is missing or not valid") \
    X(LOGIN_REFUSED,      401, "login_refused",          "WeChat did not accept the code") \
    X(INVALID_SIGNATURE,  401, "invalid_signature",      "The message is not signed by its provider") \
    X(FORBIDDEN,          403, "forbidden",              "The key's role does not allow this") \
    X(INVALID_CODE,       403, "invalid_code",           "The purchase code is missing, expired or not yours") \
    X(INVALID_CAPTCHA,    403, "invalid_captcha",        "The captcha answer is missing or was not accepted") \
    X(BUYER_BLOCKED,      403, "buyer_blocked",          "This buyer may not order") \
    X(NOT_ELIGIBLE,       403, "not_eligible",           "The offer is not for this buyer or this channel") \
    X(CHANNEL_BLOCKED,    403, "channel_blocked",        "No group orders are taken from this channel") \
    X(NOT_FOUND,          404, "not_found",              "There is nothing here") \
    X(METHOD_NOT_ALLOWED, 405, "method_not_allowed",     "This path does not take this method") \
    X(TOO_SLOW,           408, "request_timeout",        "The request did not arrive in time") \
    X(CODE_TAKEN,         409, "code_taken",             "The code is already in use") \
    X(NAME_TAKEN,         409, "name_taken",             "The name is, or was, in use") \
    X(OUT_OF_STOCK,       409, "out_of_stock",           "There is not enough stock") \
    X(NOT_FOR_SALE,       409, "not_for_sale",           "The product is not on sale") \
    X(SOLD_OUT,           409, "sold_out",               "The promotion has too few units left") \
    X(LIMIT_REACHED,      409, "limit_reached",          "The order would pass the limit per buyer") \
    X(SALE_NOT_STARTED,   409, "sale_not_started",       "The sale has not started") \
    X(SALE_STARTED,       409, "sale_started",           "The sale has started, so its terms stand") \
    X(SALE_PAUSED,        409, "sale_paused",            "The sale is paused") \
    X(SALE_ENDED,         409, "sale_ended",             "The sale has ended") \
    X(GROUP_BUYS_OFF,     409, "group_buys_off",         "Group buys are switched off") \
    X(OFFER_NOT_STARTED,  409, "offer_not_started",      "The offer has not started") \
    X(OFFER_PAUSED,       409, "offer_paused",           "The offer is paused") \
    X(OFFER_ENDED,        409, "offer_ended",            "The offer has ended") \
    X(OFFER_OVERLAPS,     409, "offer_overlaps",         "A SKU is in another offer at that time") \
    X(TEAM_FULL,          409, "team_full",              "Every seat of the team is taken") \
    X(TEAM_CLOSED,        409, "team_closed",            "The team has ended") \
    X(TRADE_NUMBER_REUSED, 409, "out_trade_no_reused",   "The trade number is that of another order") \
    X(INVALID_TRANSITION, 409, "invalid_transition",     "The current status does not allow this") \
    X(REFERENCE_REUSED,   409, "reference_reused",       "The reference is that of another payment") \
    X(PRICE_CHANGED,      409, "price_changed",          "The total is not the expected one") \
    X(TOO_MANY_UNPAID,    409, "too_many_unpaid_orders", "The buyer has too many unpaid orders") \
    X(CART_EMPTY,         409, "cart_empty",             "The cart is empty") \
    X(NO_ROOM,            409, "no_room",                "There are as many of these as there may be") \
    X(NOT_SHIPPABLE,      409, "not_shippable",          "The order cannot be packed or shipped yet") \
    X(PAYMENT_OVERDUE,    409, "payment_overdue",        "The order is past its payment deadline") \
    X(NEEDS_WECHAT_LOGIN, 409, "wechat_login_required",  "The buyer has not logged in through this WeChat app") \
    X(PROVIDER_REFUSED,   409, "provider_refused",       "The provider refused the request") \
    X(REFUND_TOO_LARGE,   409, "refund_exceeds_payment", "So much of the payment is not left") \
    X(RESTOCK_TOO_LARGE,  409, "restock_exceeds_order",  "So many units of the order are not left") \
    X(CURSOR_EXPIRED,     409, "cursor_expired",         "Events after this cursor have been pruned") \
    X(TOO_LARGE,          413, "too_large",              "The body is too large") \
    X(INVALID_FIELD,      422, "invalid_field",          "A field is wrong, out of range or unknown") \
    X(KEY_REUSED,         422, "idempotency_key_reused", "The idempotency key was used for another request") \
    X(RATE_LIMITED,       429, "rate_limited",           "Too many requests; try again after Retry-After") \
    X(HEADERS_TOO_LARGE,  431, "headers_too_large",      "The headers are too large") \
    X(INTERNAL,           500, "internal_error",         "Something failed inside; nothing was written") \
    X(BUSY,               503, "busy",                   "The shop is too busy; nothing was written") \
    X(UNAVAILABLE,        503, "unavailable",            "The shop is not available; nothing was written") \
    X(PROVIDER_AWAY,      503, "provider_unavailable",   "The provider gave no usable answer") \
    X(OUTCOME_UNKNOWN,    503, "outcome_unknown",        "The database was lost while committing")
/* clang-format on */

#define DECLARE_PROBLEM(name, status, code, title) extern const struct problem ERR_##name;
PROBLEMS(DECLARE_PROBLEM)
#undef DECLARE_PROBLEM

/* A copy of `kind` that names a field (or NULL) and says more. */
const struct problem *problem_at(struct arena *arena, const struct problem *kind, const char *field,
                                 const char *detail_format, ...) PRINTF_LIKE(4);

const struct problem *problem_copy(struct arena *arena, const struct problem *problem);

void emit_problem(struct buffer *out, const char *key, const struct problem *problem);
