/* What the files of the payment module share. */
#pragma once

#include "provider.h"
#include "shopd/order/change.h"
#include "shopd/payment/payment.h"

#include <stdatomic.h>

/* A provider that is on. Each kind of call has its own crew, so none that hangs can crowd out another. */
struct gateway {
    struct payments *payments;
    struct provider *provider;
    struct crew *buyers, *notices, *checks, *refunds;
    atomic_int refund_window; /* how many the next round may send */
    atomic_bool has_backlog;  /* of checks */
};

struct payments {
    struct list gateways;
    struct orders *orders;
    struct lane *workers;
    struct ticker *collector;
    atomic_bool stopping;
};

/* payment.c */
struct gateway *gateway_named(const struct payments *payments, const char *name); /* NULL if it is off */

/* attempts.c */
struct attempt *attempt_from_row(struct arena *arena, struct rows *rows); /* texts are copied */
int64_t attempt_next_check(const struct attempt *attempt, int64_t now_ms);
db_work attempt_abandon; /* a struct attempt that no buyer has seen */

/* start.c */
handler start_payment, refuse_provider;
extern const struct shape PROVIDER_CHOICE;

/* report.c. Both block, and commit what the provider said. Hearing it twice, or late, changes nothing. */
const struct problem *report_payment(const struct gateway *gateway, struct arena *arena, struct id order_id,
                                     const struct payment_report *report);
const struct problem *report_refund(const struct gateway *gateway, struct arena *arena, struct id order_id,
                                    const struct refund_report *report);
const char *refund_number(struct arena *arena, struct id refund_id, int64_t voided);

/* collector.c */
enum { COLLECTOR_ROUND_MS = 250 };
void collect_due_work(void *context); /* a tick on the payments */

/* checks.c and payouts.c. Each claims as many due rows as it may, and starts them after the commit. */
struct claimed {
    struct gateway *gateway;
    struct rows *rows;
};

bool checks_claim(struct db *db, struct gateway *gateway); /* true if more may be due */
void payouts_claim(struct db *db, struct gateway *gateway);

extern const struct route PROVIDER_ROUTES[], RECEIPT_ROUTES[], REFUND_REQUEST_ROUTES[], REFUND_ROUTES[];
