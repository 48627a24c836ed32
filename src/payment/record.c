/* Recording a payment. A provider's reference names it, so a repeat changes nothing. */
#include "receipt.h"

#include "statements.h"

struct known_payments {
    struct rows *rows;
    struct map by_reference;
};

static const char *reference_key(struct arena *arena, const struct payment *payment)
{
    char *key = arena_alloc_raw(arena, strlen(payment->provider) + strlen(payment->reference) + sizeof " ");
    stpcpy(stpcpy(stpcpy(key, payment->provider), " "), payment->reference);
    return key;
}

static void *ask_for_known(struct ledger *ledger, struct list *receipts)
{
    struct table references = {.arena = ledger->arena};
    LIST_EACH (const struct receipt, receipt, receipts)
        TABLE_ADD(&references, db_text(receipt->reported.reference));
    struct known_payments *known = ARENA_NEW(ledger->arena, struct known_payments);
    known->rows = db_query_table(ledger->db, &SQL_PAYMENTS_BY_REFERENCE, &references);
    known->by_reference.arena = ledger->arena;
    return known;
}

static void take_in_known(struct arena *arena, struct known_payments *known)
{
    for (struct rows *rows = known->rows; rows_next(rows);) {
        struct payment *payment = ARENA_NEW(arena, struct payment);
        payment->id = row_id(rows, "id");
        payment->order_id = row_id(rows, "order_id");
        payment->provider = row_text(rows, "provider");
        payment->reference = row_text(rows, "reference");
        payment->amount = row_int(rows, "amount");
        payment->accepted = row_bool(rows, "accepted");
        payment->source = row_text(rows, "source");
        payment->channel = row_text(rows, "channel");
        payment->paid_at = row_time(rows, "paid_at");
        payment->created_at = row_time(rows, "created_at");
        map_put_text(&known->by_reference, reference_key(arena, payment), payment);
    }
}

static const struct problem *apply_receipt(struct ledger *ledger, struct change *change)
{
    struct receipt *receipt = CONTAINER_OF(change, struct receipt, change);
    struct known_payments *known = change->prepared;
    take_in_known(ledger->arena, known);
    const char *key = reference_key(ledger->arena, &receipt->reported);
    const struct payment *earlier = receipt->recorded = map_get_text(&known->by_reference, key);
    receipt->is_repeat = earlier;
    if (earlier)
        return id_equal(earlier->order_id, change->order_id) && earlier->amount == receipt->reported.amount
                   ? NULL
                   : &ERR_REFERENCE_REUSED;
    if (receipt->reported.amount > AMOUNT_MAX - change->order->paid_amount)
        return problem_at(ledger->arena, &ERR_INVALID_FIELD, "amount",
                          "amount is more than an order can hold");

    struct payment *payment = ARENA_NEW(ledger->arena, struct payment);
    *payment = receipt->reported;
    order_take_payment(ledger, change->order, payment, change->actor);
    map_put_text(&known->by_reference, key, payment);
    receipt->recorded = payment;
    return NULL;
}

const struct change_type RECORD_PAYMENT = {apply_receipt, ask_for_known, .moves_stock = true};

void emit_payment(struct buffer *out, const struct payment *payment)
{
    emit_object(out, NULL);
    emit_id(out, "id", payment->id);
    emit_id(out, "order_id", payment->order_id);
    emit_word(out, "provider", payment->provider);
    emit_text(out, "reference", payment->reference);
    emit_int(out, "amount", payment->amount);
    emit_bool(out, "accepted", payment->accepted);
    emit_text(out, "source", payment->source);
    emit_text(out, "channel", payment->channel);
    emit_time(out, "paid_at", payment->paid_at);
    emit_time(out, "created_at", payment->created_at);
    emit_object_end(out);
}
