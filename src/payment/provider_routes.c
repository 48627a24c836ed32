/* What buyers and providers call while a payment is under way. */
#include "service.h"

#include "shopd/core/log.h"
#include "shopd/store/call.h"
#include "statements.h"

enum { ASKING_GAP_MS = 2000 };

static const struct problem *reply_order(struct request *request, const struct order *order)
{
    if (!order)
        return &ERR_NOT_FOUND;
    request->reply.size = 0;
    emit_order(&request->reply, NULL, order,
               ((const struct payments *)request->module)->orders->config->currency);
    return NULL;
}

static const struct problem *reread_order(struct db *db, void *context)
{
    struct request *request = context;
    const struct attempt *attempt = request->carried;
    return reply_order(request, order_read(db, attempt->order_id, request->caller));
}

static const struct gateway *gateway_of_carried(const struct request *request)
{
    return gateway_named(request->module, ((const struct attempt *)request->carried)->provider);
}

static const struct problem *report_and_reply(struct request *request, const struct payment_report *report)
{
    const struct gateway *gateway = gateway_of_carried(request);
    const struct problem *problem =
        report_payment(gateway, request->arena, ((const struct attempt *)request->carried)->order_id, report);
    if (problem)
        return problem;
    return workers_call(gateway->payments->workers, request->arena, reread_order, request)
               ? &ERR_OUTCOME_UNKNOWN
               : NULL;
}

/* With no word from the provider, the order stands as it was read. */
static const struct problem *ask_provider(struct request *request)
{
    struct provider *provider = gateway_of_carried(request)->provider;
    struct payment_report report;
    if (provider->query(provider, request->arena, request->carried, &report) || report.status == ATTEMPT_OPEN)
        return NULL;
    return report_and_reply(request, &report);
}

static const struct problem *pay_at_a_click(struct request *request)
{
    const struct attempt *attempt = request->carried;
    struct id_text reference = id_format(attempt->id);
    return report_and_reply(request, &(struct payment_report){attempt->id, ATTEMPT_PAID, reference.text,
                                                              attempt->amount, clock_now_ms()});
}

static const struct problem *go_to_ask(struct request *request)
{
    const struct gateway *gateway = gateway_of_carried(request);
    return gateway ? request_to_crew(request, gateway->buyers, ask_provider) : NULL;
}

static const struct problem *go_to_pay(struct request *request)
{
    return request_to_crew(request, gateway_of_carried(request)->buyers, pay_at_a_click);
}

static const struct problem *check_payment(struct request *request)
{
    const struct order *order = order_read(request->db, request->id, request->caller);
    const struct problem *problem = reply_order(request, order);
    if (problem || !order->open_attempts || order->status != STATUS_PENDING_PAYMENT)
        return problem;
    struct rows *rows = DB_QUERY(request->db, &SQL_ATTEMPT_ASK, db_id(order->id), db_int(ASKING_GAP_MS));
    return rows_next(rows) ? request_then(request, go_to_ask, attempt_from_row(request->arena, rows)) : NULL;
}

static const struct problem *pay_in_sandbox(struct request *request)
{
    struct rows *rows = DB_QUERY(request->db, &SQL_ATTEMPT_READ, db_id(request->id));
    struct attempt *attempt = rows_next(rows) ? attempt_from_row(request->arena, rows) : NULL;
    if (!attempt || strcmp(attempt->provider, "sandbox") != 0 || !gateway_named(request->module, "sandbox") ||
        !order_read(request->db, attempt->order_id, request->caller))
        return &ERR_NOT_FOUND;
    if (attempt->status == ATTEMPT_CLOSED)
        return problem_at(request->arena, &ERR_INVALID_TRANSITION, NULL, "the attempt is closed");
    return request_then(request, go_to_pay, attempt);
}

struct subject {
    const struct statement *statement;
    struct id id, order_id;
};

static const struct problem *find_order_id(struct db *db, void *context)
{
    struct subject *subject = context;
    struct rows *rows = DB_QUERY(db, subject->statement, db_id(subject->id));
    subject->order_id = rows_next(rows) ? row_id(rows, "order_id") : NO_ID;
    return NULL;
}

/* What is genuine but not ours is acknowledged, or the provider would send it for days. */
static const struct problem *take_notice(struct request *request)
{
    const struct gateway *gateway = gateway_named(request->module, request->route->data);
    struct notice notice = {0};
    const struct problem *problem = gateway->provider->read_notice(gateway->provider, request, &notice);
    struct subject subject = notice.refund.number
                                 ? (struct subject){&SQL_REFUND_READ, id_from_digits(notice.refund.number)}
                                 : (struct subject){&SQL_ATTEMPT_READ, notice.payment.attempt_id};
    if (problem || !id_is_set(subject.id) ||
        (problem = workers_call(gateway->payments->workers, request->arena, find_order_id, &subject)))
        return problem;
    if (!id_is_set(subject.order_id)) {
        LOG(LOG_WARNING, "a notification is about nothing in this database", "provider",
            gateway->provider->name, "number", id_digits(subject.id).text);
        return NULL;
    }
    return notice.refund.number ? report_refund(gateway, request->arena, subject.order_id, &notice.refund)
                                : report_payment(gateway, request->arena, subject.order_id, &notice.payment);
}

static const struct problem *receive_notice(struct request *request)
{
    const struct gateway *gateway = gateway_named(request->module, request->route->data);
    return gateway ? request_to_crew(request, gateway->notices, take_notice) : &ERR_NOT_FOUND;
}

#define NOTICE_FROM(name) \
    .handle = receive_notice, .data = (name), .upload = "application/json", .status = 204, \
    .refusals = REFUSALS(&ERR_INVALID_SIGNATURE)

const struct route PROVIDER_ROUTES[] = {
    {"POST", "/v1/orders/{id}/payments", ACCESS_BUYER, "Start a payment", .handle = start_payment,
     .work = refuse_provider, .body = &PROVIDER_CHOICE, .status = 201, .other_status = 200,
     .reply = "PaymentAttempt",
     .refusals = REFUSALS(&ERR_INVALID_TRANSITION, &ERR_PAYMENT_OVERDUE, &ERR_NEEDS_WECHAT_LOGIN,
                          &ERR_NO_ROOM, &ERR_PROVIDER_REFUSED, &ERR_PROVIDER_AWAY)},
    {"POST", "/v1/orders/{id}/payments/check", ACCESS_BUYER, "Ask the provider whether my order is paid",
     .work = check_payment, .reply = "Order"},
    {"POST", "/v1/payments/{id}/pay", ACCESS_BUYER, "Pay an attempt in the sandbox", .work = pay_in_sandbox,
     .reply = "Order", .refusals = REFUSALS(&ERR_INVALID_TRANSITION)},
    {"POST", "/v1/payments/wechat/notifications", ACCESS_PUBLIC, "Take a notification from WeChat Pay",
     NOTICE_FROM("wechat")},
    {"POST", "/v1/payments/stripe/notifications", ACCESS_PUBLIC, "Take an event from Stripe",
     NOTICE_FROM("stripe")},
    {0},
};
