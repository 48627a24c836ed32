#include "shopd/core/thread.h"

#include "shopd/core/clock.h"

#include <stdlib.h>
#include <time.h>

pthread_t thread_start(const char *name, void *(*run)(void *), void *argument)
{
    pthread_t thread;
    REQUIRE(pthread_create(&thread, NULL, run, argument) == 0);
    pthread_setname_np(thread, name);
    return thread;
}

void monitor_enter(struct monitor *monitor)
{
    pthread_mutex_lock(&monitor->lock);
}

void monitor_leave(struct monitor *monitor)
{
    pthread_mutex_unlock(&monitor->lock);
}

void monitor_wait(struct monitor *monitor, int64_t timeout_ms)
{
    int64_t until_ms = clock_steady_ms() + timeout_ms;
    struct timespec until = {until_ms / SECOND_MS, until_ms % SECOND_MS * 1000000};
    pthread_cond_clockwait(&monitor->changed, &monitor->lock, CLOCK_MONOTONIC, &until);
}

void monitor_wake_one(struct monitor *monitor)
{
    pthread_cond_signal(&monitor->changed);
}

void monitor_wake_all(struct monitor *monitor)
{
    pthread_cond_broadcast(&monitor->changed);
}

struct ticker {
    pthread_t thread;
    int64_t period_ms;
    void (*tick)(void *);
    void *context;
    struct monitor monitor;
    bool woken, stopping;
};

static void *run_ticker(void *argument)
{
    struct ticker *ticker = argument;
    for (bool last = false;;) {
        ticker->tick(ticker->context);
        if (last)
            return NULL;
        monitor_enter(&ticker->monitor);
        if (!ticker->woken && !ticker->stopping)
            monitor_wait(&ticker->monitor, ticker->period_ms);
        ticker->woken = false;
        last = ticker->stopping;
        monitor_leave(&ticker->monitor);
    }
}

struct ticker *ticker_start(const char *name, int64_t period_ms, void (*tick)(void *), void *context)
{
    struct ticker *ticker = allocate(sizeof *ticker);
    *ticker =
        (struct ticker){.period_ms = period_ms, .tick = tick, .context = context, .monitor = MONITOR_NEW};
    ticker->thread = thread_start(name, run_ticker, ticker);
    return ticker;
}

static void raise_flag(struct ticker *ticker, bool *flag)
{
    monitor_enter(&ticker->monitor);
    *flag = true;
    monitor_wake_one(&ticker->monitor);
    monitor_leave(&ticker->monitor);
}

void ticker_wake(struct ticker *ticker)
{
    raise_flag(ticker, &ticker->woken);
}

void ticker_stop(struct ticker *ticker)
{
    raise_flag(ticker, &ticker->stopping);
    pthread_join(ticker->thread, NULL);
    free(ticker);
}
