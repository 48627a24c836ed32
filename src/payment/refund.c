#include "money.h"

#include "statements.h"

struct refund *refund_create(struct ledger *ledger, struct order *order, struct id payment_id, int64_t amount,
                             const char *cause, const char *actor)
{
    struct refund *refund = ARENA_NEW(ledger->arena, struct refund);
    *refund = (struct refund){id_new(), payment_id, amount, "pending", cause};
    list_add(&order->refunds, refund);
    order->refunded_amount += amount;
    TABLE_ADD(ledger_rows(ledger, &SQL_REFUNDS_INSERT), db_id(refund->id), db_id(order->id),
              db_id(payment_id), db_int(amount), db_text(refund->status), db_text(cause),
              db_time(ledger_now(ledger)));

    struct buffer details = {.arena = ledger->arena};
    emit_id(&details, "refund_id", refund->id);
    emit_int(&details, "amount", amount);
    emit_word(&details, "cause", cause);
    ledger_record(ledger, order, "refund.created", actor, buffer_text(&details));
    return refund;
}
