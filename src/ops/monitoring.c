/* GET /metrics, and the gauges that no other module keeps. A scrape reads only memory, so it is answered
 * while PostgreSQL is away. */
#include "parts.h"

#include "shopd/core/clock.h"
#include "shopd/core/metrics.h"
#include "statements.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { COUNTED_MAX = 20000 };

static const struct backlog {
    const struct statement *statement;
    struct metric count, age;
} BACKLOGS[] = {
    {&SQL_BACKLOG_OUTBOX,
     {"shopd_outbox_backlog", METRIC_GAUGE,
      "Commits whose events have not reached the feed and the webhooks"},
     {"shopd_outbox_oldest_age_seconds", METRIC_GAUGE, "The age of the oldest commit in the backlog"}},
    {&SQL_BACKLOG_DELIVERIES,
     {"shopd_deliveries_pending", METRIC_GAUGE, "Webhook deliveries that have yet to succeed"},
     {"shopd_deliveries_oldest_age_seconds", METRIC_GAUGE, "The age of the oldest pending delivery"}},
    {&SQL_BACKLOG_DEAD_DELIVERIES,
     {"shopd_deliveries_dead", METRIC_GAUGE, "Webhook deliveries that were given up"}},
    {&SQL_BACKLOG_PENDING_REFUNDS,
     {"shopd_refunds_pending", METRIC_GAUGE, "Refunds whose money has not gone back yet"},
     {"shopd_refunds_oldest_age_seconds", METRIC_GAUGE, "The age of the oldest pending refund"}},
    {&SQL_BACKLOG_FAILED_REFUNDS, {"shopd_refunds_failed", METRIC_GAUGE, "Refunds that need staff"}},
    {&SQL_BACKLOG_ATTEMPTS,
     {"shopd_attempts_unsettled", METRIC_GAUGE,
      "Expired payment attempts whose outcome the provider has not told"},
     {"shopd_attempts_oldest_age_seconds", METRIC_GAUGE, "The time since the oldest of those expired"}},
};

const struct problem *monitoring_measure_backlogs(struct db *db, void *context)
{
    (void)context;
    for (const struct backlog *backlog = BACKLOGS; backlog < BACKLOGS + COUNT_OF(BACKLOGS); backlog++) {
        struct rows *rows = DB_QUERY(db, backlog->statement, db_int(COUNTED_MAX));
        if (!rows_next(rows))
            break;
        RECORD(&backlog->count, row_int(rows, "count"));
        if (backlog->age.name)
            RECORD(&backlog->age, row_int(rows, "age_us"));
    }
    return NULL;
}

static int64_t resident_bytes(void)
{
    char sizes[128] = ""; /* in pages: mapped, resident, and more */
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file)
        return 0;
    const char *second = fgets(sizes, sizeof sizes, file) ? strchr(sizes, ' ') : NULL;
    fclose(file);
    return second ? strtoll(second, NULL, 10) * getpagesize() : 0;
}

static void sample_process(void *context)
{
    static const struct metric MEMORY = {"process_resident_memory_bytes", METRIC_GAUGE, "Resident memory"};
    static const struct metric CPU = {"process_cpu_seconds_total", METRIC_COUNTER, "User and system time"};
    static _Atomic clock_t counted_us;
    (void)context;
    RECORD(&MEMORY, resident_bytes());
    clock_t used_us = clock();
    RECORD(&CPU, used_us - atomic_exchange(&counted_us, used_us));
}

void monitoring_start(void)
{
    static const struct metric BUILD = {"shopd_build_info", METRIC_GAUGE, "Always 1", {"version"}};
    static const struct metric STARTED = {"process_start_time_seconds", METRIC_GAUGE, "Since 1970"};
    RECORD(&BUILD, 1, SHOPD_VERSION);
    RECORD(&STARTED, clock_now_ms() * MILLISECOND_US);
    metrics_add_sampler(sample_process, NULL);
}

static const struct problem *scrape(struct request *request)
{
    request->media_type = "text/plain; version=0.0.4; charset=utf-8";
    metrics_write(&request->reply);
    return NULL;
}

const struct route MONITORING_ROUTES[] = {
    {"GET", "/metrics", ACCESS_STAFF, "Read the Prometheus metrics", .roles = ROLE(METRICS) | ROLE(READ_ONLY),
     .handle = scrape, .reply_type = "text/plain"},
    {0},
};
