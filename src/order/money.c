#include "shopd/order/money.h"

#include "shopd/order/orders.h"
#include "statements.h"

#include <inttypes.h>

const struct shape LINE_INPUT = SHAPE(struct line, {MEMBER(struct line, sku_id), FIELD_ID, true},
                                      {MEMBER(struct line, quantity), FIELD_INT, true, 1, QUANTITY_MAX});

static const struct field RESTOCK = {MEMBER(struct refund_terms, restock), FIELD_LIST, .shape = &LINE_INPUT};

static bool is_handled_by_merchant(const char *provider)
{
    return strcmp(provider, PROVIDER_MERCHANT) == 0 || strcmp(provider, PROVIDER_CASH) == 0;
}

int64_t payment_deciding_time(const struct payment *payment)
{
    return is_handled_by_merchant(payment->provider) ? payment->created_at : payment->paid_at;
}

static struct db_value first_check(struct ledger *ledger, const struct refund *refund)
{
    bool is_to_be_sent = refund->status == REFUND_PENDING && !is_handled_by_merchant(refund->provider);
    return db_time(is_to_be_sent ? ledger_now(ledger) : ABSENT);
}

static void record_refund(struct ledger *ledger, struct order *order, const char *type,
                          const struct refund *refund, const char *actor)
{
    struct buffer details = {.arena = ledger->arena};
    emit_id(&details, "refund_id", refund->id);
    emit_int(&details, "amount", refund->amount);
    emit_word(&details, "cause", refund->cause);
    if (refund->failure)
        emit_text(&details, "failure", refund->failure);
    ledger_record(ledger, order, type, actor, buffer_text(&details));
}

static const struct refund *create_refund(struct ledger *ledger, struct order *order, struct id payment_id,
                                          const char *provider, const struct refund_terms *terms,
                                          const char *actor)
{

    struct refund *refund = ARENA_NEW(ledger->arena, struct refund);
    *refund = (struct refund){
        .id = ledger_new_id(ledger),
        .order_id = order->id,
        .payment_id = payment_id,
        .amount = terms->amount,
        .created_at = ledger_now(ledger),
        .status = REFUND_PENDING,
        .cause = terms->cause,
        .note = terms->note,
        .provider = provider,
        .restock_json = field_json(ledger->arena, &RESTOCK, terms),
    };
    list_add(&order->refunds, refund);
    order->refunded_amount += refund->amount;
    TABLE_ADD(ledger_rows(ledger, &SQL_REFUNDS_INSERT), db_id(refund->id), db_id(order->id),
              db_id(payment_id), db_int(refund->amount), db_text(REFUND_STATUSES[refund->status]),
              db_text(refund->cause), db_text(refund->note), db_json(refund->restock_json),
              db_time(refund->created_at), db_text(provider), first_check(ledger, refund));
    record_refund(ledger, order, "refund.created", refund, actor);
    return refund;
}

/* The cause of the refund if the order cannot take this money, or NULL. */
static const char *objection(struct ledger *ledger, const struct order *order, const struct payment *payment)
{
    if (id_is_set(order->payment_id))
        return "already_paid";
    if (!order_allows(order, ACTION_PAY, BY_SYSTEM))
        return "order_cancelled";
    if (payment->amount != order->total)
        return "wrong_amount";
    if (!is_handled_by_merchant(payment->provider) && payment->paid_at >= order->pay_deadline)
        return "paid_too_late";
    return order_has_team(order) ? ledger->orders->seating->objection(ledger, order, payment) : NULL;
}

void order_take_payment(struct ledger *ledger, struct order *order, struct payment *payment,
                        const char *actor)
{
    payment->id = ledger_new_id(ledger);
    payment->order_id = order->id;
    payment->created_at = ledger_now(ledger);
    if (payment->paid_at == ABSENT)
        payment->paid_at = payment->created_at;
    const char *refund_cause = objection(ledger, order, payment);
    payment->accepted = !refund_cause;
    TABLE_ADD(ledger_rows(ledger, &SQL_PAYMENTS_INSERT), db_id(payment->id), db_id(order->id),
              db_text(payment->provider), db_text(payment->reference), db_int(payment->amount),
              db_bool(payment->accepted), db_text(payment->source), db_text(payment->channel),
              db_time(payment->paid_at), db_time(payment->created_at));

    struct buffer details = {.arena = ledger->arena};
    emit_id(&details, "payment_id", payment->id);
    emit_int(&details, "amount", payment->amount);
    emit_word(&details, "provider", payment->provider);
    order->paid_amount += payment->amount;
    ledger_record(ledger, order, "payment.recorded", actor, buffer_text(&details));
    if (refund_cause) {
        create_refund(ledger, order, payment->id, payment->provider,
                      &(struct refund_terms){payment->amount, .cause = refund_cause}, BY_SYSTEM);
        return;
    }
    order_act(ledger, order, ACTION_PAY, actor, NULL);
    order->payment_id = payment->id;
    order->payment_provider = payment->provider;
}

void order_take_cash(struct ledger *ledger, struct order *order, const char *actor)
{
    struct id_text reference = id_format(order->id);
    struct payment cash = {
        .provider = PROVIDER_CASH, .reference = reference.text, .amount = order->total, .paid_at = ABSENT};
    order_take_payment(ledger, order, &cash, actor);
}

int64_t order_refundable(const struct order *order)
{
    int64_t left = id_is_set(order->payment_id) ? order->total : 0;
    LIST_EACH (const struct refund, refund, &order->refunds)
        if (id_equal(refund->payment_id, order->payment_id))
            left -= refund->amount;
    return left;
}

const struct problem *check_refund_amount(struct arena *arena, const struct order *order, int64_t amount)
{
    int64_t left = order_refundable(order);
    if (left && amount <= left)
        return NULL;
    return problem_at(arena, &ERR_REFUND_TOO_LARGE, "amount", "%" PRId64 " is left to refund", left);
}

/* Units of a SKU that were bought and not yet restocked; ABSENT if the order has no such line. */
static int64_t units_out(struct arena *arena, struct order *order, struct id sku_id)
{
    int64_t units = ABSENT;
    LIST_EACH (const struct line, line, order_lines(arena, order))
        if (id_equal(line->sku_id, sku_id))
            units = line->quantity;
    LIST_EACH (const struct refund, refund, &order->refunds) {
        const struct list *restocked = lines_from_json(arena, refund->restock_json);
        LIST_EACH (const struct line, line, restocked)
            if (id_equal(line->sku_id, sku_id))
                units -= line->quantity;
    }
    return units;
}

static struct items all_units_out(struct arena *arena, struct order *order)
{
    struct line *lines = ARENA_ARRAY(arena, struct line, order_lines(arena, order)->count);
    size_t count = 0;
    LIST_EACH (const struct line, line, &order->lines) {
        lines[count] = (struct line){line->sku_id, units_out(arena, order, line->sku_id)};
        count += lines[count].quantity > 0;
    }
    return (struct items){lines, count};
}

static const struct problem *check_restock(struct arena *arena, struct order *order, struct items restock)
{
    const struct line *lines = restock.first;
    for (size_t i = 0; i < restock.count; i++) {
        int64_t left = units_out(arena, order, lines[i].sku_id);
        if (left == ABSENT)
            return problem_at(arena, &ERR_INVALID_FIELD, arena_format(arena, "restock[%zu].sku_id", i),
                              "the order has no line of this SKU");
        for (size_t earlier = 0; earlier < i; earlier++)
            left -= id_equal(lines[earlier].sku_id, lines[i].sku_id) ? lines[earlier].quantity : 0;
        if (lines[i].quantity > left)
            return problem_at(arena, &ERR_RESTOCK_TOO_LARGE, arena_format(arena, "restock[%zu].quantity", i),
                              "%" PRId64 " can still be restocked", left);
    }
    return NULL;
}

static const struct problem *unit_holds_seat(struct ledger *ledger)
{
    return problem_at(ledger->arena, &ERR_RESTOCK_TOO_LARGE, "restock",
                      "the unit holds a seat until all is refunded");
}

const struct problem *order_refund(struct ledger *ledger, struct order *order,
                                   const struct refund_terms *terms, const char *actor,
                                   const struct refund **refund)
{
    int64_t left = order_refundable(order);
    struct refund_terms settled = *terms;
    if (settled.amount == ABSENT)
        settled.amount = left;
    const struct problem *problem = check_refund_amount(ledger->arena, order, settled.amount);
    if (problem)
        return problem;
    if (settled.amount < left && order->seat.state == SEAT_WAITING && terms->restock.count)
        return unit_holds_seat(ledger);
    if ((problem = check_restock(ledger->arena, order, terms->restock)))
        return problem;

    if (settled.amount == left && order->seat.state == SEAT_WAITING)
        settled.restock = all_units_out(ledger->arena, order); /* they cannot have been shipped */
    *refund = create_refund(ledger, order, order->payment_id, order->payment_provider, &settled, actor);
    ITEMS_EACH (const struct line, line, settled.restock)
        ledger_move_line(ledger, order, line, MOVE_RESTOCKED);
    if (settled.amount < left)
        return NULL;
    if (order->refund_requested)
        order_close_refund_request(ledger, order, "approved", NULL, actor);
    return order_act(ledger, order, ACTION_REFUND, actor, NULL);
}

const struct problem *order_restock(struct ledger *ledger, struct order *order, struct refund *refund,
                                    struct items restock, const char *actor)
{
    if (!id_equal(refund->payment_id, order->payment_id))
        return problem_at(ledger->arena, &ERR_RESTOCK_TOO_LARGE, "restock",
                          "this refund's payment bought no units");
    const struct problem *problem = order->seat.state == SEAT_WAITING
                                        ? unit_holds_seat(ledger)
                                        : check_restock(ledger->arena, order, restock);
    if (problem)
        return problem;
    json_t *all = json_parse_own(ledger->arena, refund->restock_json);
    json_array_extend(
        all, json_parse_own(ledger->arena,
                            field_json(ledger->arena, &RESTOCK, &(struct refund_terms){.restock = restock})));
    refund->restock_json = json_canonical(ledger->arena, all);
    ITEMS_EACH (const struct line, line, restock)
        ledger_move_line(ledger, order, line, MOVE_RESTOCKED);
    TABLE_ADD(ledger_rows(ledger, &SQL_REFUNDS_RESTOCK), db_id(refund->id), db_json(refund->restock_json));
    record_refund(ledger, order, "refund.restocked", refund, actor);
    return NULL;
}

struct refund *order_find_refund(const struct order *order, struct id refund_id)
{
    LIST_EACH (struct refund, refund, &order->refunds)
        if (id_equal(refund->id, refund_id))
            return refund;
    return NULL;
}

void order_move_refund(struct ledger *ledger, struct order *order, struct refund *refund,
                       enum refund_status status, const char *failure, const char *actor)
{
    refund->status = status;
    refund->failure = failure;
    TABLE_ADD(ledger_rows(ledger, &SQL_REFUNDS_SET_STATUS), db_id(refund->id),
              db_text(REFUND_STATUSES[status]), db_text(failure), db_int(refund->voided),
              first_check(ledger, refund));
    const char *step = status == REFUND_PENDING ? "retried" : REFUND_STATUSES[status];
    record_refund(ledger, order, arena_format(ledger->arena, "refund.%s", step), refund, actor);
}

void order_close_refund_request(struct ledger *ledger, struct order *order, const char *status,
                                const char *note, const char *actor)
{
    json_t *request = json_parse_own(ledger->arena, order->refund_request_json);
    json_object_set_new(request, "status", json_string(status));
    json_object_set_new(request, "note", note ? json_string(note) : json_null());
    order->refund_request_json = json_canonical(ledger->arena, request);
    order->refund_requested = false;
    ledger_record_text(ledger, order, arena_format(ledger->arena, "refund_request.%s", status), actor, "note",
                       note);
}
