/* Prometheus metrics. A module describes one as a constant, and records it from any thread:
 *
 *     static const struct metric CALLS = {"shopd_calls_total", METRIC_COUNTER, "Calls made", {"outcome"}};
 *     RECORD(&CALLS, 1, "refused");
 *
 * Each thread counts in memory of its own, without a lock, and a scrape adds the threads up. A series is kept
 * for good, so label values are words of ours and never input. It appears when it is first recorded: record
 * a 0 at start-up for a counter whose first rise an alert must see. */
#pragma once

#include "shopd/core/collections.h"

enum metric_type {
    METRIC_COUNTER,   /* adds the amount */
    METRIC_GAUGE,     /* becomes the amount */
    METRIC_HISTOGRAM, /* observes the amount */
};

enum { METRIC_LABELS_MAX = 4 };

struct metric {
    const char *name; /* one that ends in _seconds is recorded in microseconds */
    enum metric_type type;
    const char *help;
    const char *labels[METRIC_LABELS_MAX];
    const int64_t *bounds; /* of a histogram's buckets, rising and ending with 0; by default 0.5 ms to 10 s */
};

/* The amount, then a text for each of the metric's labels. */
#define RECORD(metric, ...) metric_record(metric, &(struct measurement){__VA_ARGS__})

struct measurement {
    int64_t amount;
    const char *first_label, *second_label, *third_label, *fourth_label;
};

void metric_record(const struct metric *metric, const struct measurement *measurement);

/* For a gauge that is cheaper to read than to keep current: `sample` records it before each scrape, and must
 * not block. The context must last for as long as the HTTP server, or be removed. */
void metrics_add_sampler(void (*sample)(void *context), void *context);
void metrics_remove_samplers(const void *context); /* while nothing scrapes */

void metrics_write(struct buffer *out); /* in the text format */
