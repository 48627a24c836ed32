/* Bounds the memory that slow clients can hold between them. Small messages are not counted, so that a
 * purchase touches nothing shared, and is served however full a budget is. */
#include "exchange.h"

#include "shopd/core/metrics.h"

static const struct {
    const char *name;
    size_t uncounted_bytes, bytes_max;
} BUDGETS[BUDGET_COUNT] = {
    [BUDGET_BODIES] = {"bodies", 4 << 10, 64 << 20},
    [BUDGET_STAFF_BODIES] = {"staff_bodies", 4 << 10, 128 << 20},
    [BUDGET_REPLIES] = {"replies", 16 << 10, 64 << 20},
};

const struct problem *budget_hold(struct exchange *exchange, enum budget budget, size_t bytes)
{
    if (bytes <= BUDGETS[budget].uncounted_bytes || bytes <= exchange->held_bytes[budget])
        return NULL;
    atomic_size_t *total = &exchange->site->usage->held_bytes[budget];
    size_t more = bytes - exchange->held_bytes[budget], before = atomic_fetch_add(total, more);
    if (!before || before + more <= BUDGETS[budget].bytes_max) {
        exchange->held_bytes[budget] = bytes;
        return NULL;
    }
    *total -= more;
    return problem_at(exchange->request.arena, &ERR_BUSY, NULL, "too many large %s are in transit",
                      budget == BUDGET_REPLIES ? "replies" : "bodies");
}

void budget_release(struct exchange *exchange)
{
    for (size_t budget = 0; budget < BUDGET_COUNT; budget++)
        if (exchange->held_bytes[budget])
            exchange->site->usage->held_bytes[budget] -= exchange->held_bytes[budget];
}

void budget_sample(const struct usage *usage)
{
    static const struct metric HELD = {
        "shopd_http_held_bytes", METRIC_GAUGE, "Large messages in transit, by memory budget", {"budget"}};
    for (size_t budget = 0; budget < BUDGET_COUNT; budget++)
        RECORD(&HELD, (int64_t)usage->held_bytes[budget], BUDGETS[budget].name);
}
