/* Payments that the merchant took, and the list of all payments. */
#include "receipt.h"
#include "service.h"
#include "statements.h"

static const struct shape PAYMENT_REPORT =
    SHAPE(struct payment,
          {MEMBER(struct payment, reference), FIELD_TEXT, true, 1, 200,
           .about = "The payment's id in your own system"},
          {MEMBER(struct payment, amount), FIELD_INT, true, 1, AMOUNT_MAX},
          {MEMBER(struct payment, paid_at), FIELD_TIME},
          {MEMBER(struct payment, source), FIELD_TEXT, .min = 1, .max = CHANNEL_NAME_MAX},
          {MEMBER(struct payment, channel), FIELD_TEXT, .min = 1, .max = CHANNEL_NAME_MAX});

static void render_receipt(struct request *request, struct job *job)
{
    const struct receipt *receipt = CONTAINER_OF(job, struct receipt, change.job);
    if (receipt->is_repeat)
        request->status = request->route->other_status;
    emit_payment(&request->reply, receipt->recorded);
}

static struct receipt *new_receipt(struct request *request)
{
    struct receipt *receipt = ARENA_NEW(request->arena, struct receipt);
    receipt->change = change_for(request, &RECORD_PAYMENT);
    receipt->reported = *(const struct payment *)request->body;
    receipt->reported.provider = PROVIDER_MERCHANT;
    return receipt;
}

/* The reference makes a repeat harmless, so a key is rare here, and is left to the worker's replays. */
static const struct problem *record_payment(struct request *request)
{
    struct orders *orders = request->module;
    if (id_is_set(request->key.name))
        return request_to_worker(request);
    return request_await(request, orders->changes, &new_receipt(request)->change.job, render_receipt);
}

static const struct problem *record_payment_alone(struct request *request)
{
    struct receipt *receipt = new_receipt(request);
    const struct problem *problem = change_apply_alone(request, &receipt->change);
    if (!problem)
        render_receipt(request, &receipt->change.job);
    return problem;
}

struct filter {
    struct page page;
    struct id order_id;
};

static const struct shape FILTER =
    SHAPE(struct filter, PAGE_FIELDS(struct filter), {MEMBER(struct filter, order_id), FIELD_ID});

static const struct problem *list_payments(struct request *request)
{
    const struct filter *filter = request->query;
    return reply_page(request, &filter->page,
                      DB_QUERY(request->db, &SQL_PAYMENTS_SEARCH, db_id(filter->page.cursor),
                               page_fetch(&filter->page), db_id(filter->order_id)));
}

const struct route RECEIPT_ROUTES[] = {
    {"GET", "/v1/admin/payments", ACCESS_STAFF, "List payments", .work = list_payments, .query = &FILTER,
     .reply = "Payment[]"},
    {"GET", "/v1/admin/payments/export", ACCESS_STAFF, "Export payments", .work = orders_export,
     .data = &SQL_PAYMENTS_EXPORT, .query = &PERIOD_QUERY, .download = "payments.csv"},
    {"POST", "/v1/admin/orders/{id}/payments", ACCESS_STAFF, "Record a payment", .handle = record_payment,
     .work = record_payment_alone, .keyed = true, .body = &PAYMENT_REPORT, .status = 201, .other_status = 200,
     .reply = "Payment", .refusals = REFUSALS(&ERR_REFERENCE_REUSED)},
    {0},
};
