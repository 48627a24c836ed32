/* A buyer asks for a refund, and staff approve or reject it. An order has one open request at most. */
#include "refund_input.h"
#include "service.h"

static const struct shape APPROVAL =
    SHAPE(struct input, AMOUNT_FIELD("what was asked for"), RESTOCK_FIELD, NOTE_FIELD);
static const struct shape REJECTION = SHAPE(struct input, NOTE_FIELD);
static const struct shape PLEA = SHAPE(struct input, {MEMBER(struct input, reason), FIELD_TEXT, true, 1, 500},
                                       AMOUNT_FIELD("all that is left"));

static const struct problem *ask_for_refund(struct ledger *ledger, struct change *change)
{
    const struct input *input = change->input;
    struct order *order = change->order;
    int64_t left = order_refundable(order),
            amount = input->terms.amount == ABSENT ? left : input->terms.amount;
    if (!left || order->status == STATUS_COMPLETED)
        return order_refusal(ledger, order);
    const struct problem *problem = check_refund_amount(ledger->arena, order, amount);
    if (problem)
        return problem;
    if (order->refund_requested) {
        json_t *open = json_parse_own(ledger->arena, order->refund_request_json);
        bool is_repeat = json_int_at(open, "amount") == amount && json_text_is(open, "reason", input->reason);
        return is_repeat
                   ? NULL
                   : problem_at(ledger->arena, &ERR_INVALID_TRANSITION, NULL, "another request is open");
    }
    struct buffer details = {.arena = ledger->arena}, json = {.arena = ledger->arena};
    emit_text(&details, "reason", input->reason);
    emit_int(&details, "amount", amount);
    emit_object(&json, NULL);
    emit_word(&json, "status", "open");
    emit_json(&json, NULL, buffer_text(&details));
    emit_time(&json, "created_at", ledger_now(ledger));
    emit_text(&json, "note", NULL);
    emit_object_end(&json);
    order->refund_request_json = buffer_text(&json);
    order->refund_requested = true;
    ledger_record(ledger, order, "refund_request.opened", change->actor, buffer_text(&details));
    return NULL;
}

static const struct problem *no_open_request(struct ledger *ledger)
{
    return problem_at(ledger->arena, &ERR_INVALID_TRANSITION, NULL, "no refund request is open");
}

static const struct problem *approve(struct ledger *ledger, struct change *change)
{
    struct order *order = change->order;
    if (!order->refund_requested)
        return no_open_request(ledger);
    struct refund_terms terms = ((const struct input *)change->input)->terms;
    terms.cause = "buyer_request";
    if (terms.amount == ABSENT)
        terms.amount = json_int_at(json_parse_own(ledger->arena, order->refund_request_json), "amount");
    const struct problem *problem = order_refund(ledger, order, &terms, change->actor, &change->refund);
    if (!problem && order->refund_requested)
        order_close_refund_request(ledger, order, "approved", terms.note, change->actor);
    return problem;
}

static const struct problem *drop_request(struct ledger *ledger, struct change *change)
{
    if (!change->order->refund_requested)
        return no_open_request(ledger);
    const char *note = change->buyer ? NULL : ((const struct input *)change->input)->terms.note;
    order_close_refund_request(ledger, change->order, change->buyer ? "withdrawn" : "rejected", note,
                               change->actor);
    return NULL;
}

static const struct change_type ASK_FOR_REFUND = {ask_for_refund, .is_repeatable = true},
                                APPROVE = {approve, .moves_stock = true}, DROP_REQUEST = {drop_request};

const struct route REFUND_REQUEST_ROUTES[] = {
    {"POST", "/v1/orders/{id}/refund-request", ACCESS_BUYER, "Ask for a refund", .work = change_on_worker,
     .data = &ASK_FOR_REFUND, .body = &PLEA, .keyed = true, .status = 201, .reply = "Order",
     .refusals = REFUSALS(&ERR_INVALID_TRANSITION, &ERR_REFUND_TOO_LARGE, &ERR_NO_ROOM)},
    {"DELETE", "/v1/orders/{id}/refund-request", ACCESS_BUYER, "Withdraw my refund request",
     .work = change_on_worker, .data = &DROP_REQUEST, .reply = "Order",
     .refusals = REFUSALS(&ERR_INVALID_TRANSITION)},
    {"POST", "/v1/admin/orders/{id}/refund-request/approve", ACCESS_STAFF, "Approve a refund request",
     .roles = ROLE(SUPPORT), .work = change_on_worker, .data = &APPROVE, .body = &APPROVAL, .keyed = true,
     .status = 201, .reply = "Refund",
     .refusals = REFUSALS(&ERR_INVALID_TRANSITION, &ERR_REFUND_TOO_LARGE, &ERR_RESTOCK_TOO_LARGE)},
    {"POST", "/v1/admin/orders/{id}/refund-request/reject", ACCESS_STAFF, "Reject a refund request",
     .roles = ROLE(SUPPORT), .work = change_on_worker, .data = &DROP_REQUEST, .body = &REJECTION,
     .reply = "Order", .refusals = REFUSALS(&ERR_INVALID_TRANSITION)},
    {0},
};
