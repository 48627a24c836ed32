/* What shopd needs of a payment provider.
 *
 * Calls block, and put their results in the arena. Their problem is ERR_PROVIDER_REFUSED if the provider did
 * nothing and would refuse again, and otherwise ERR_PROVIDER_AWAY: then nobody knows what it did. */
#pragma once

#include "shopd/core/clock.h"
#include "shopd/core/config.h"
#include "shopd/http/courier.h"

enum { PROVIDER_CALL_MS = 8000 };

enum attempt_status { ATTEMPT_CREATING, ATTEMPT_OPEN, ATTEMPT_PAID, ATTEMPT_CLOSED };

struct attempt {
    struct id id, order_id;
    int64_t amount, created_at, expires_at;
    const char *provider, *method;
    enum attempt_status status;
    const char *reference;   /* the provider's id for it, if it gives one before the payment */
    const char *client_json; /* what the buyer's page needs */
};

struct purchase_details {
    const char *title, *client_address, *openid;
};

/* What the provider says of an attempt. Its merchant and currency have been checked. */
struct payment_report {
    struct id attempt_id;
    enum attempt_status status;
    const char *reference; /* this and the rest once it is paid */
    int64_t amount, paid_at;
    bool may_be_earlier; /* than paid_at; a query tells */
};

/* A refund on its way. Its number stays the same, so the provider makes it once however often it is sent. */
struct payout {
    const char *number, *payment_reference;
    const char *reference; /* once the provider has accepted it */
    int64_t amount, payment_amount;
    bool was_sent;
};

enum refund_stage {
    REFUND_UNDER_WAY,
    REFUND_DONE,
    REFUND_STUCK, /* failed, but may yet be made under this number */
    REFUND_VOID,  /* failed, and never will be */
};

struct refund_report {
    const char *number, *reference, *failure;
    enum refund_stage stage;
};

/* A notification has one of these, or neither if it is none of our business. */
struct notice {
    struct payment_report payment; /* if its attempt_id is set */
    struct refund_report refund;   /* if its number is */
};

struct method {
    const char *name;
    int64_t shown_ms;  /* how long asking again gives the same attempt */
    const char *appid; /* if set, the buyer needs an openid of this WeChat app */
};

struct provider {
    const char *name;
    const struct method *methods; /* the default first; ends with a NULL name */
    int64_t attempt_ms_max;
    int64_t refunds_per_second, refund_gap_ms; /* the gap is between refunds of one payment */

    /* Sets the attempt's reference and client_json. */
    const struct problem *(*create)(struct provider *provider, struct arena *arena, struct attempt *attempt,
                                    const struct purchase_details *details);
    const struct problem *(*query)(struct provider *provider, struct arena *arena,
                                   const struct attempt *attempt, struct payment_report *report);
    /* Succeeds only if the attempt can never be paid now. */
    const struct problem *(*close)(struct provider *provider, struct arena *arena,
                                   const struct attempt *attempt);
    const struct problem *(*refund)(struct provider *provider, struct arena *arena,
                                    const struct payout *payout, struct refund_report *report);
    const struct problem *(*query_refund)(struct provider *provider, struct arena *arena,
                                          const struct payout *payout, struct refund_report *report);
    const struct problem *(*read_notice)(struct provider *provider, struct request *request,
                                         struct notice *notice);
};

/* Each lives in the arena. NULL if it is off, or with `error` set if its settings cannot be used. */
typedef struct provider *provider_maker(struct arena *arena, const struct config *config, const char **error);
provider_maker wechat_pay_new, stripe_new, sandbox_new;

bool stripe_is_live(const struct config *config); /* on, and with a key that moves real money */

/* The problem of a failed call, which is also logged. `reason` is the provider's own, or NULL. */
const struct problem *provider_failure(const char *name, const struct errand *errand, bool is_final,
                                       const char *reason);

/* For a message that is signed, but is for another merchant or currency, or makes no sense. */
const struct problem *provider_misfit(struct arena *arena, const struct problem *kind, const char *fault);

/* For the look-up of a refund that was sent before: its refusal does not show that no refund was made. */
const struct problem *provider_in_doubt(struct arena *arena, const struct problem *problem);
