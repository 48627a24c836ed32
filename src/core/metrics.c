#include "shopd/core/metrics.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

enum { KEY_BYTES_MAX = 256, MICROSECONDS = 1000000 };

static const int64_t DURATION_BOUNDS[] = {500,    1000,   2500,    5000,    10000,   25000,    50000, 100000,
                                          250000, 500000, 1000000, 2500000, 5000000, 10000000, 0};

/* One thread's part of a series. A gauge has a single one, which all threads set. */
struct tally {
    _Atomic int64_t sum;
    _Atomic int64_t buckets[]; /* of a histogram: one for each bound, and one beyond */
};

struct series {
    const char *labels; /* as they are written between the braces */
    struct list tallies;
};

struct family {
    const struct metric *metric;
    struct list series;
};

struct sampler {
    void (*sample)(void *context);
    void *context;
};

/* Only a thread's first use of a series, and a scrape, take the lock. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct registry {
    struct arena *arena;
    struct list families, samplers;
    struct list thread_arenas; /* a thread's counts outlive it */
    struct map family_by_name, series_by_key;
} registry;

static _Thread_local struct map own_tallies;

static void enter_registry(void)
{
    pthread_mutex_lock(&lock);
    if (!registry.arena) {
        struct arena *arena = arena_new();
        registry = (struct registry){arena, {arena}, {arena}, {arena}, {arena}, {arena}};
    }
}

static const int64_t *bounds_of(const struct metric *metric)
{
    return metric->bounds ? metric->bounds : DURATION_BOUNDS;
}

static size_t bucket_of(const struct metric *metric, int64_t amount)
{
    const int64_t *bounds = bounds_of(metric);
    size_t bucket = 0;
    while (bounds[bucket] && amount > bounds[bucket])
        bucket++;
    return bucket;
}

static size_t bucket_count(const struct metric *metric)
{
    return metric->type == METRIC_HISTOGRAM ? bucket_of(metric, INT64_MAX) + 1 : 0;
}

static struct series *add_series(const struct metric *metric, const char *const *values)
{
    struct arena *arena = registry.arena;
    struct family *family = map_get_text(&registry.family_by_name, metric->name);
    if (!family) {
        family = ARENA_NEW(arena, struct family);
        *family = (struct family){metric, {arena}};
        map_put_text(&registry.family_by_name, metric->name, family);
        list_add(&registry.families, family);
    }
    struct series *series = ARENA_NEW(arena, struct series);
    *series = (struct series){"", {arena}};
    for (size_t i = 0; i < METRIC_LABELS_MAX && metric->labels[i]; i++) {
        REQUIRE(!strpbrk(values[i], "\"\\\n"));
        series->labels =
            arena_format(arena, "%s%s%s=\"%s\"", series->labels, i ? "," : "", metric->labels[i], values[i]);
    }
    list_add(&family->series, series);
    return series;
}

static struct tally *join_series(const struct metric *metric, const char *const *values, const char *key,
                                 size_t key_size)
{
    enter_registry();
    if (!own_tallies.arena)
        list_add(&registry.thread_arenas, own_tallies.arena = arena_new());
    struct series *series = map_get(&registry.series_by_key, key, key_size);
    if (!series)
        map_put(&registry.series_by_key, key, key_size, series = add_series(metric, values));
    if (metric->type != METRIC_GAUGE || !series->tallies.count)
        list_add(
            &series->tallies,
            arena_alloc(own_tallies.arena, sizeof(struct tally) + bucket_count(metric) * sizeof(int64_t)));
    struct tally *tally = series->tallies.items[series->tallies.count - 1];
    pthread_mutex_unlock(&lock);
    map_put(&own_tallies, key, key_size, tally);
    return tally;
}

static struct tally *own_tally(const struct metric *metric, const struct measurement *measurement)
{
    const char *values[METRIC_LABELS_MAX] = {measurement->first_label, measurement->second_label,
                                             measurement->third_label, measurement->fourth_label};
    char key[KEY_BYTES_MAX], *end = mempcpy(key, &metric->name, sizeof metric->name);
    for (size_t i = 0; i < METRIC_LABELS_MAX && metric->labels[i]; i++) {
        REQUIRE(values[i]);
        size_t size = strlen(values[i]) + 1;
        REQUIRE(size <= (size_t)(key + sizeof key - end));
        end = mempcpy(end, values[i], size);
    }
    struct tally *tally = map_get(&own_tallies, key, (size_t)(end - key));
    return tally ? tally : join_series(metric, values, key, (size_t)(end - key));
}

/* Only its own thread writes the count, so this needs no locked instruction. */
static void add_to(_Atomic int64_t *count, int64_t amount)
{
    atomic_store_explicit(count, atomic_load_explicit(count, memory_order_relaxed) + amount,
                          memory_order_relaxed);
}

void metric_record(const struct metric *metric, const struct measurement *measurement)
{
    struct tally *tally = own_tally(metric, measurement);
    if (metric->type == METRIC_GAUGE)
        tally->sum = measurement->amount;
    else
        add_to(&tally->sum, measurement->amount);
    if (metric->type == METRIC_HISTOGRAM)
        add_to(&tally->buckets[bucket_of(metric, measurement->amount)], 1);
}

void metrics_add_sampler(void (*sample)(void *context), void *context)
{
    enter_registry();
    struct sampler *sampler = ARENA_NEW(registry.arena, struct sampler);
    *sampler = (struct sampler){sample, context};
    list_add(&registry.samplers, sampler);
    pthread_mutex_unlock(&lock);
}

void metrics_remove_samplers(const void *context)
{
    enter_registry();
    size_t kept = 0;
    LIST_EACH (struct sampler, sampler, &registry.samplers)
        if (sampler->context != context)
            registry.samplers.items[kept++] = sampler;
    registry.samplers.count = kept;
    pthread_mutex_unlock(&lock);
}

struct number {
    char text[32];
};

static struct number whole_number(int64_t value)
{
    struct number number;
    snprintf(number.text, sizeof number.text, "%" PRId64, value);
    return number;
}

static struct number in_unit(const struct metric *metric, int64_t amount)
{
    if (!strstr(metric->name, "_seconds"))
        return whole_number(amount);
    struct number number;
    snprintf(number.text, sizeof number.text, "%.16g", (double)amount / MICROSECONDS);
    return number;
}

#define WRITE(out, ...) write_texts(out, (const char *const[]){__VA_ARGS__, NULL})
static void write_texts(struct buffer *out, const char *const *texts)
{
    for (; *texts; texts++)
        buffer_add_text(out, *texts);
}

static void write_series(struct buffer *out, const struct metric *metric, const struct series *series)
{
    const char *name = metric->name, *labels = series->labels;
    const char *open = *labels ? "{" : "", *close = *labels ? "} " : " ";
    int64_t sum = 0, count = 0;
    for (size_t i = 0, buckets = bucket_count(metric); i < buckets; i++) {
        LIST_EACH (const struct tally, tally, &series->tallies)
            count += tally->buckets[i];
        int64_t bound = bounds_of(metric)[i];
        WRITE(out, name, "_bucket{", labels, *labels ? "," : "", "le=\"",
              (bound ? in_unit(metric, bound) : (struct number){"+Inf"}).text, "\"} ",
              whole_number(count).text, "\n");
    }
    LIST_EACH (const struct tally, tally, &series->tallies)
        sum += tally->sum;
    bool is_histogram = metric->type == METRIC_HISTOGRAM;
    WRITE(out, name, is_histogram ? "_sum" : "", open, labels, close, in_unit(metric, sum).text, "\n");
    if (is_histogram)
        WRITE(out, name, "_count", open, labels, close, whole_number(count).text, "\n");
}

void metrics_write(struct buffer *out)
{
    static const char *const TYPES[] = {"counter", "gauge", "histogram"};
    enter_registry();
    struct list samplers = registry.samplers; /* they record, so they run without the lock */
    pthread_mutex_unlock(&lock);
    LIST_EACH (const struct sampler, sampler, &samplers)
        sampler->sample(sampler->context);

    enter_registry();
    LIST_EACH (const struct family, family, &registry.families) {
        const struct metric *metric = family->metric;
        WRITE(out, "# HELP ", metric->name, " ", metric->help, "\n# TYPE ", metric->name, " ",
              TYPES[metric->type], "\n");
        LIST_EACH (const struct series, series, &family->series)
            write_series(out, metric, series);
    }
    pthread_mutex_unlock(&lock);
}
