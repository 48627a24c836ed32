#include "service.h"

#include "shopd/core/log.h"
#include "shopd/core/thread.h"

enum { BUYER_THREADS_MAX = 128, NOTICE_THREADS_MAX = 64, CHECK_THREADS_MAX = 64, REFUND_THREADS_MAX = 64 };

struct gateway *gateway_named(const struct payments *payments, const char *name)
{
    LIST_EACH (struct gateway, gateway, &payments->gateways)
        if (strcmp(gateway->provider->name, name) == 0)
            return gateway;
    return NULL;
}

struct payments *payments_new(struct arena *arena, const struct config *config, const char **error)
{
    static provider_maker *const MAKERS[] = {wechat_pay_new, stripe_new, sandbox_new};
    struct payments *payments = ARENA_NEW(arena, struct payments);
    payments->gateways.arena = arena;
    *error = NULL;
    for (size_t i = 0; i < COUNT_OF(MAKERS) && !*error; i++) {
        struct gateway *gateway = ARENA_NEW(arena, struct gateway);
        *gateway = (struct gateway){payments, MAKERS[i](arena, config, error), .refund_window = 1};
        if (gateway->provider)
            list_add(&payments->gateways, gateway);
    }
    return *error ? NULL : payments;
}

void payments_start(struct payments *payments, struct orders *orders, struct lane *workers)
{
    payments->orders = orders;
    payments->workers = workers;
    LIST_EACH (struct gateway, gateway, &payments->gateways) {
        gateway->buyers = crew_start("pay", BUYER_THREADS_MAX);
        gateway->notices = crew_start("notice", NOTICE_THREADS_MAX);
        gateway->checks = crew_start("check", CHECK_THREADS_MAX);
        gateway->refunds = crew_start("refund", REFUND_THREADS_MAX);
    }
    if (orders->config->sandbox_payments)
        LOG(LOG_WARNING, "sandbox_payments is on: anyone can pay with no money");

    if (payments->gateways.count)
        payments->collector = ticker_start("collector", COLLECTOR_ROUND_MS, collect_due_work, payments);
}

void payments_add_routes(struct router *router, struct payments *payments, struct orders *orders)
{
    router_add(router, RECEIPT_ROUTES, orders);
    router_add(router, PROVIDER_ROUTES, payments);
    router_add(router, REFUND_REQUEST_ROUTES, orders);
    router_add(router, REFUND_ROUTES, orders);
}

void payments_stop(struct payments *payments)
{
    payments->stopping = true;
    if (payments->collector)
        ticker_stop(payments->collector);
    LIST_EACH (struct gateway, gateway, &payments->gateways) {
        crew_stop(gateway->buyers);
        crew_stop(gateway->notices);
        crew_stop(gateway->checks);
        crew_stop(gateway->refunds);
    }
}
