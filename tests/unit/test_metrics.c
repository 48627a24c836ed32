#include "unit.h"

#include "shopd/core/metrics.h"
#include "shopd/core/thread.h"

enum { THREADS = 4, ROUNDS = 10000 };

static const struct metric CALLS = {"calls_total", METRIC_COUNTER, "Calls", {"to", "outcome"}};
static const struct metric LEVEL = {"level", METRIC_GAUGE, "Level"};

static void assert_scraped(struct arena *arena, const char *expected)
{
    struct buffer text = {.arena = arena};
    metrics_write(&text);
    if (!strstr(buffer_text(&text), expected))
        fail_msg("expected:\n%s\nin:\n%s", expected, text.data);
}

static void *record_calls(void *arena)
{
    for (int i = 0; i < ROUNDS; i++) {
        RECORD(&CALLS, 1, "a", "bc");
        RECORD(&CALLS, 2, arena_text(arena, "ab"), "c");
    }
    RECORD(&LEVEL, 7);
    arena_free(arena);
    return NULL;
}

TEST(counters_add_up_over_threads_and_gauges_do_not)
{
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        threads[i] = thread_start("test", record_calls, arena_new());
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    assert_scraped(arena, "# HELP calls_total Calls\n# TYPE calls_total counter\n"
                          "calls_total{to=\"a\",outcome=\"bc\"} 40000\n"
                          "calls_total{to=\"ab\",outcome=\"c\"} 80000\n");
    assert_scraped(arena, "\nlevel 7\n");
}

TEST(buckets_are_cumulative_and_include_their_bound)
{
    static const int64_t BOUNDS[] = {1000, 2500000, 0};
    static const struct metric WAIT = {"wait_seconds", METRIC_HISTOGRAM, "Waits", .bounds = BOUNDS};
    RECORD(&WAIT, 1000);
    RECORD(&WAIT, 1001);
    RECORD(&WAIT, 3000000);
    assert_scraped(arena,
                   "wait_seconds_bucket{le=\"0.001\"} 1\nwait_seconds_bucket{le=\"2.5\"} 2\n"
                   "wait_seconds_bucket{le=\"+Inf\"} 3\nwait_seconds_sum 3.002001\nwait_seconds_count 3\n");
}

static void sample_level(void *level)
{
    RECORD(&LEVEL, ++*(int *)level);
}

TEST(a_sampler_runs_before_each_scrape)
{
    static int level = 100;
    metrics_add_sampler(sample_level, &level);
    assert_scraped(arena, "\nlevel 101\n");
    assert_scraped(arena, "\nlevel 102\n");
}

RUN_TESTS(CASE(counters_add_up_over_threads_and_gauges_do_not),
          CASE(buckets_are_cumulative_and_include_their_bound), CASE(a_sampler_runs_before_each_scrape))
