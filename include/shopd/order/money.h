/* An order's money. Every payment that arrives is recorded; what the order cannot take is refunded in the
 * same commit. The order must be locked, and its stock too. */
#pragma once

#include "shopd/core/fields.h"
#include "shopd/order/ledger.h"

struct payment {
    struct id id, order_id;
    const char *provider, *reference, *source, *channel;
    int64_t amount, paid_at, created_at;
    bool accepted;
};

/* Money that the merchant takes and returns without shopd. Any other came through a provider: its time is the
 * provider's word, and its refunds are sent there. */
#define PROVIDER_MERCHANT "merchant"
#define PROVIDER_CASH "cash"

/* Takes the provider, reference, amount, source, channel and paid_at (or ABSENT), and fills in the rest. */
void order_take_payment(struct ledger *ledger, struct order *order, struct payment *payment,
                        const char *actor);
int64_t payment_deciding_time(const struct payment *payment); /* that deadlines are held against */
void order_take_cash(struct ledger *ledger, struct order *order, const char *actor);

struct refund_terms {
    int64_t amount;       /* ABSENT for all that is left */
    struct items restock; /* struct line */
    const char *cause, *note;
};

int64_t order_refundable(const struct order *order); /* what is left of the accepted payment */
const struct problem *check_refund_amount(struct arena *arena, const struct order *order, int64_t amount);

/* Refunds part or all of the accepted payment. */
const struct problem *order_refund(struct ledger *ledger, struct order *order,
                                   const struct refund_terms *terms, const char *actor,
                                   const struct refund **refund);

/* For goods that come back after their refund was made. */
const struct problem *order_restock(struct ledger *ledger, struct order *order, struct refund *refund,
                                    struct items restock, const char *actor);

struct refund *order_find_refund(const struct order *order, struct id refund_id); /* or NULL */

/* Moves a refund to succeeded, to failed with the reason, or back to pending to be sent again. */
void order_move_refund(struct ledger *ledger, struct order *order, struct refund *refund,
                       enum refund_status status, const char *failure, const char *actor);

/* Ends the open refund request, as "approved", "rejected" or "withdrawn". */
void order_close_refund_request(struct ledger *ledger, struct order *order, const char *status,
                                const char *note, const char *actor);

extern const struct shape LINE_INPUT; /* of a struct line */
