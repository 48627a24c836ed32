#include "shopd/payment/payment.h"

#include "money.h"

static const struct shape PAYMENT_REPORT =
    SHAPE(struct payment,
          {MEMBER(struct payment, reference), FIELD_TEXT, true, 1, 200,
           .about = "The payment's id in your own system"},
          {MEMBER(struct payment, amount), FIELD_INT, true, 1, AMOUNT_MAX},
          {MEMBER(struct payment, paid_at), FIELD_TIME},
          {MEMBER(struct payment, source), FIELD_TEXT, .min = 1, .max = 64},
          {MEMBER(struct payment, channel), FIELD_TEXT, .min = 1, .max = 64});

static void render_receipt(struct request *request, struct job *job)
{
    const struct receipt *receipt = CONTAINER_OF(job, struct receipt, change.job);
    if (receipt->is_repeat)
        request->status = request->route->other_status;
    emit_payment(&request->reply, receipt->recorded);
}

static const struct problem *record_payment(struct request *request)
{
    struct orders *orders = request->module;
    struct receipt *receipt = ARENA_NEW(request->arena, struct receipt);
    receipt->change = change_for(request, &RECORD_PAYMENT);
    receipt->reported = *(const struct payment *)request->body;
    receipt->reported.provider = "merchant";
    return request_await(request, orders->changes, &receipt->change.job, render_receipt);
}

static const struct route ROUTES[] = {
    {"POST", "/v1/admin/orders/{id}/payments", ACCESS_STAFF, "Record a payment", .handle = record_payment,
     .body = &PAYMENT_REPORT, .status = 201, .other_status = 200, .reply = "Payment",
     .refusals = REFUSALS(&ERR_REFERENCE_REUSED)},
    {0},
};

void payment_add_routes(struct router *router, struct orders *orders)
{
    router_add(router, ROUTES, orders);
}
