/* What a provider's word does to an order. */
#include "attempts.h"

#include "shopd/core/log.h"
#include "shopd/store/call.h"
#include "statements.h"

#include <inttypes.h>

struct hearing {
    struct change change;
    const char *provider;
    const struct payment_report *payment;
    const struct refund_report *refund;
};

static void *ask_for_attempts(struct ledger *ledger, struct list *hearings)
{
    struct table ids = {.arena = ledger->arena};
    LIST_EACH (const struct hearing, hearing, hearings)
        TABLE_ADD(&ids, db_id(hearing->payment->attempt_id));
    return attempts_ask(ledger, &SQL_ATTEMPTS_READ, &ids);
}

static void take_money(struct ledger *ledger, struct order *order, const struct hearing *hearing)
{
    const struct payment_report *report = hearing->payment;
    struct payment payment = {
        .provider = hearing->provider,
        .reference = report->reference,
        .amount = report->amount,
        .paid_at = smaller(report->paid_at, ledger_now(ledger)), /* its clock may run ahead */
    };
    order_take_payment(ledger, order, &payment, BY_SYSTEM);
}

static const struct problem *hear_of_payment(struct ledger *ledger, struct change *change)
{
    const struct hearing *hearing = CONTAINER_OF(change, struct hearing, change);
    const struct payment_report *report = hearing->payment;
    struct order *order = change->order;
    struct attempt *attempt = attempts_find(change->prepared, order->id, report->attempt_id);
    if (!attempt || strcmp(attempt->provider, hearing->provider) != 0)
        return &ERR_NOT_FOUND;
    if (report->status == ATTEMPT_PAID &&
        (!report->reference || report->amount <= 0 || report->amount > AMOUNT_MAX - order->paid_amount))
        return provider_misfit(ledger->arena, &ERR_INVALID_REQUEST, "the payment has no id or no amount");
    if (attempt->reference && report->reference && strcmp(attempt->reference, report->reference) != 0)
        return provider_misfit(ledger->arena, &ERR_INVALID_REQUEST, "the payment is not the attempt's");
    /* Money counts even on an attempt that we took for closed. */
    if (attempt->status == ATTEMPT_PAID ||
        (report->status != ATTEMPT_PAID && attempt->status != ATTEMPT_OPEN))
        return NULL;
    bool is_overdue = order->status == STATUS_PENDING_PAYMENT && order->due_at <= ledger_now(ledger);
    if (report->status == ATTEMPT_PAID && is_overdue && attempt->status == ATTEMPT_OPEN &&
        report->may_be_earlier && report->paid_at >= order->pay_deadline)
        return NULL; /* the close will be refused, and the query after it brings the true time */
    attempt_move(ledger, order, attempt, report->status);
    if (report->status == ATTEMPT_PAID)
        take_money(ledger, order, hearing);
    return is_overdue && order->status == STATUS_PENDING_PAYMENT ? order_meet_deadline(ledger, order) : NULL;
}

const char *refund_number(struct arena *arena, struct id refund_id, int64_t voided)
{
    struct id_text digits = id_digits(refund_id);
    return voided ? arena_format(arena, "%s-%" PRId64, digits.text, voided) : arena_text(arena, digits.text);
}

/* A void number is replaced at once, so nothing that is said of it later can match. */
static const struct problem *hear_of_refund(struct ledger *ledger, struct change *change)
{
    const struct hearing *hearing = CONTAINER_OF(change, struct hearing, change);
    const struct refund_report *report = hearing->refund;
    struct refund *refund = order_find_refund(change->order, id_from_digits(report->number));
    if (!refund || strcmp(refund->provider, hearing->provider) != 0)
        return NULL;
    if (strcmp(report->number, refund_number(ledger->arena, refund->id, refund->voided)) != 0) {
        if (report->stage == REFUND_DONE)
            LOG(LOG_WARNING,
                "a provider reports a refund done under a retired number; check that it was not paid twice",
                "provider", hearing->provider, "number", report->number);
        return NULL;
    }
    enum refund_status status = report->stage == REFUND_DONE ? REFUND_SUCCEEDED : REFUND_FAILED;
    if (report->stage == REFUND_VOID)
        refund->voided++; /* a bank can return one that had succeeded */
    else if (refund->status == REFUND_SUCCEEDED || refund->status == status)
        return NULL;
    order_move_refund(ledger, change->order, refund, status, arena_text(ledger->arena, report->failure),
                      BY_SYSTEM);
    return NULL;
}

static const struct problem *hear(const struct gateway *gateway, struct arena *arena, struct hearing hearing)
{
    hearing.provider = gateway->provider->name;
    return lane_call(gateway->payments->orders->changes, arena, &hearing.change.job);
}

const struct problem *report_payment(const struct gateway *gateway, struct arena *arena, struct id order_id,
                                     const struct payment_report *report)
{
    static const struct change_type TYPE = {hear_of_payment, ask_for_attempts, .moves_stock = true};
    if (report->status == ATTEMPT_OPEN)
        return NULL;
    return hear(gateway, arena, (struct hearing){{.type = &TYPE, .order_id = order_id}, .payment = report});
}

const struct problem *report_refund(const struct gateway *gateway, struct arena *arena, struct id order_id,
                                    const struct refund_report *report)
{
    static const struct change_type TYPE = {hear_of_refund};
    if (report->stage == REFUND_UNDER_WAY)
        return NULL;
    return hear(gateway, arena, (struct hearing){{.type = &TYPE, .order_id = order_id}, .refund = report});
}
