/* Refunds, as staff make, settle and list them. */
#include "refund_input.h"
#include "service.h"

#include "statements.h"

struct filter {
    struct page page;
    const char *status;
    struct id order_id;
};

static const struct shape REFUND =
    SHAPE(struct input, AMOUNT_FIELD("all that is left"), RESTOCK_FIELD, NOTE_FIELD);
static const struct shape RETURN =
    SHAPE(struct input, {TERM(restock), FIELD_LIST, true, 1, ORDER_LINES_MAX, .shape = &LINE_INPUT});
static const struct shape ONE_REFUND = SHAPE(struct input, {MEMBER(struct input, id), FIELD_ID, true},
                                             AMOUNT_FIELD("all that is left"), RESTOCK_FIELD, NOTE_FIELD);
static const struct shape REFUNDS = BULK_SHAPE(ONE_REFUND);
static const struct shape FILTER =
    SHAPE(struct filter, PAGE_FIELDS(struct filter), {MEMBER(struct filter, order_id), FIELD_ID},
          {MEMBER(struct filter, status), FIELD_CHOICE, .choices = REFUND_STATUSES});

static const struct problem *refund_directly(struct ledger *ledger, struct change *change)
{
    struct refund_terms terms = ((const struct input *)change->input)->terms;
    terms.cause = "staff";
    return order_refund(ledger, change->order, &terms, change->actor, &change->refund);
}

/* A change to one of an order's refunds. */
struct refund_change {
    struct change change;
    struct id refund_id;
};

static struct refund *refund_of(struct change *change)
{
    struct refund *found =
        order_find_refund(change->order, CONTAINER_OF(change, struct refund_change, change)->refund_id);
    REQUIRE(found);
    change->refund = found;
    return found;
}

static const struct problem *complete(struct ledger *ledger, struct change *change)
{
    struct refund *refund = refund_of(change);
    if (refund->status == REFUND_SUCCEEDED)
        return NULL;
    if (refund->status == REFUND_PENDING &&
        !rows_count(DB_QUERY(ledger->db, &SQL_REFUND_LOCK_IF_UNSENT, db_id(refund->id))))
        return problem_at(ledger->arena, &ERR_INVALID_TRANSITION, NULL, "%s is still paying it out",
                          refund->provider);
    refund->voided++; /* so that no later word from a provider can reopen it */
    order_move_refund(ledger, change->order, refund, REFUND_SUCCEEDED, NULL, change->actor);
    return NULL;
}

static const struct problem *retry(struct ledger *ledger, struct change *change)
{
    struct refund *refund = refund_of(change);
    if (refund->status == REFUND_SUCCEEDED)
        return problem_at(ledger->arena, &ERR_INVALID_TRANSITION, NULL, "the refund has succeeded");
    if (refund->status == REFUND_FAILED)
        order_move_refund(ledger, change->order, refund, REFUND_PENDING, NULL, change->actor);
    return NULL;
}

static const struct problem *restock(struct ledger *ledger, struct change *change)
{
    const struct input *input = change->input;
    return order_restock(ledger, change->order, refund_of(change), input->terms.restock, change->actor);
}

static const struct change_type REFUND_DIRECTLY = {refund_directly, .moves_stock = true},
                                COMPLETE = {complete}, RETRY = {retry, .is_repeatable = true},
                                RESTOCK = {restock, .moves_stock = true};

static const struct problem *change_refund(struct request *request)
{
    struct rows *rows = DB_QUERY(request->db, &SQL_REFUND_READ, db_id(request->id));
    if (!rows_next(rows))
        return &ERR_NOT_FOUND;
    struct refund_change change = {change_for(request, request->route->data), request->id};
    change.change.order_id = row_id(rows, "order_id");
    return change_and_reply(request, &change.change);
}

static const struct problem *list_refunds(struct request *request)
{
    const struct filter *filter = request->query;
    return reply_page(request, &filter->page,
                      DB_QUERY(request->db, &SQL_REFUNDS_SEARCH, db_id(filter->page.cursor),
                               page_fetch(&filter->page), db_text(filter->status), db_id(filter->order_id)));
}

const struct route REFUND_ROUTES[] = {
    {"POST", "/v1/admin/orders/{id}/refunds", ACCESS_STAFF, "Refund an order", .roles = ROLE(SUPPORT),
     .work = change_on_worker, .data = &REFUND_DIRECTLY, .body = &REFUND, .keyed = true, .status = 201,
     .reply = "Refund", .refusals = REFUSALS(&ERR_REFUND_TOO_LARGE, &ERR_RESTOCK_TOO_LARGE)},
    {"POST", "/v1/admin/orders/refunds", ACCESS_STAFF, "Refund many orders", .roles = ROLE(SUPPORT),
     .work = change_in_bulk, .data = &REFUND_DIRECTLY, .body = &REFUNDS, .keyed = true,
     .reply = "BulkResult"},
    {"POST", "/v1/admin/refunds/{id}/complete", ACCESS_STAFF, "Note that a refund was paid out",
     .roles = ROLE(SUPPORT), .work = change_refund, .data = &COMPLETE, .reply = "Refund",
     .refusals = REFUSALS(&ERR_INVALID_TRANSITION)},
    {"POST", "/v1/admin/refunds/{id}/retry", ACCESS_STAFF, "Send a failed refund again",
     .roles = ROLE(SUPPORT), .work = change_refund, .data = &RETRY, .reply = "Refund",
     .refusals = REFUSALS(&ERR_INVALID_TRANSITION, &ERR_NO_ROOM)},
    {"POST", "/v1/admin/refunds/{id}/restock", ACCESS_STAFF,
     "Restock goods that came back after their refund", .roles = ROLE(FULFILMENT) | ROLE(SUPPORT),
     .work = change_refund, .data = &RESTOCK, .body = &RETURN, .keyed = true, .reply = "Refund",
     .refusals = REFUSALS(&ERR_RESTOCK_TOO_LARGE)},
    {"GET", "/v1/admin/refunds", ACCESS_STAFF, "List refunds", .work = list_refunds, .query = &FILTER,
     .reply = "Refund[]"},
    {"GET", "/v1/admin/refunds/{id}", ACCESS_STAFF, "Read a refund", .work = reply_statement,
     .data = &SQL_REFUND_READ, .reply = "Refund"},
    {"GET", "/v1/admin/refunds/export", ACCESS_STAFF, "Export refunds", .work = orders_export,
     .data = &SQL_REFUNDS_EXPORT, .query = &PERIOD_QUERY, .download = "refunds.csv"},
    {0},
};
