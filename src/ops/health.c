/* Liveness and readiness. */
#include "parts.h"

#include "shopd/core/clock.h"
#include "shopd/core/metrics.h"

enum { READY_FOR_MS = 3000 };

static bool is_ready(const struct health *health)
{
    return clock_steady_ms() < health->ready_until_ms;
}

static void sample_readiness(void *health)
{
    static const struct metric UP = {"shopd_postgres_up", METRIC_GAUGE, "1 while PostgreSQL answers"};
    RECORD(&UP, is_ready(health));
}

void health_start(struct health *health)
{
    metrics_add_sampler(sample_readiness, health);
}

void health_note_probe(struct health *health, bool was_answered)
{
    health->ready_until_ms = was_answered ? clock_steady_ms() + READY_FOR_MS : 0;
}

static const struct problem *report_alive(struct request *request)
{
    buffer_add_text(&request->reply, "{\"status\":\"ok\"}");
    return NULL;
}

static const struct problem *report_unready(struct request *request)
{
    return problem_at(request->arena, &ERR_UNAVAILABLE, NULL, "PostgreSQL does not answer");
}

/* Redis has no say: orders are taken without it. */
static const struct problem *report_ready(struct request *request)
{
    return is_ready(request->module) ? report_alive(request) : report_unready(request);
}

const struct route HEALTH_ROUTES[] = {
    {"GET", "/healthz", ACCESS_PUBLIC, "Check that the process lives", .handle = report_alive,
     .reply = "Health"},
    {"GET", "/readyz", ACCESS_PUBLIC, "Check that orders can be taken", .handle = report_ready,
     .reply = "Health"},
    {0},
};

const struct route WAITING_ROUTES[] = {
    {"GET", "/healthz", .handle = report_alive},
    {"GET", "*", .handle = report_unready},
    {"POST", "*", .handle = report_unready},
    {"PUT", "*", .handle = report_unready},
    {"PATCH", "*", .handle = report_unready},
    {"DELETE", "*", .handle = report_unready},
    {0},
};
