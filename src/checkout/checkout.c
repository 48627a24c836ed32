#include "basket.h"

#include "shopd/order/money.h"

#include <stdlib.h>

static const char *const PAYMENT_METHODS[] = {"online", "cash_on_delivery", NULL};

/* clang-format off */
#define CHECKOUT_FIELDS \
    ADDRESS_ID_FIELD(struct basket), \
    {MEMBER(struct basket, expected_total), FIELD_INT, .max = AMOUNT_MAX, \
     .about = "The total that the buyer saw, with shipping; any other is refused"}, \
    {MEMBER(struct basket, payment_method), FIELD_CHOICE, .choices = PAYMENT_METHODS, .fallback = "online"}
/* clang-format on */

static const struct shape CART_CHECKOUT = SHAPE(struct basket, CHECKOUT_FIELDS);
static const struct shape BASKET = SHAPE(
    struct basket, {MEMBER(struct basket, lines), FIELD_LIST, true, 1, ORDER_LINES_MAX, .shape = &LINE_INPUT},
    CHECKOUT_FIELDS);

static const struct problem *check_out(struct request *request)
{
    const struct checkout *checkout = request->module;
    return placer_await(checkout->placer, request, &((struct basket *)request->body)->placement);
}

#define CHECKOUT_REFUSALS \
    &ERR_BUYER_BLOCKED, &ERR_NOT_FOR_SALE, &ERR_TOO_MANY_UNPAID, &ERR_OUT_OF_STOCK, &ERR_PRICE_CHANGED

static const struct route ROUTES[] = {
    {"POST", "/v1/orders", ACCESS_BUYER, "Place an order", .handle = check_out, .body = &BASKET,
     .keyed = true, .status = 201, .reply = "Order", .refusals = REFUSALS(CHECKOUT_REFUSALS)},
    {"POST", "/v1/cart/checkout", ACCESS_BUYER, "Order what is in my cart", .handle = check_out,
     .body = &CART_CHECKOUT, .keyed = true, .status = 201, .reply = "Order",
     .refusals = REFUSALS(&ERR_CART_EMPTY, CHECKOUT_REFUSALS)},
    {0},
};

struct checkout *checkout_start(struct orders *orders)
{
    struct checkout *checkout = allocate(sizeof *checkout);
    *checkout = (struct checkout){orders, placer_start(orders, &CHECKOUT_SOURCE, NULL)};
    return checkout;
}

void checkout_add_routes(struct router *router, struct checkout *checkout)
{
    router_add(router, ROUTES, checkout);
    router_add(router, CART_ROUTES, checkout);
}

void checkout_stop(struct checkout *checkout)
{
    placer_stop(checkout->placer);
    free(checkout);
}
