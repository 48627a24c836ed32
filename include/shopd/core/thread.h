/* Threads, and a lock with a condition to wait on. */
#pragma once

#include "shopd/core/base.h"

#include <pthread.h>

pthread_t thread_start(const char *name, void *(*run)(void *), void *argument);

struct monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

#define MONITOR_NEW ((struct monitor){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER})

void monitor_enter(struct monitor *monitor);
void monitor_leave(struct monitor *monitor);
void monitor_wait(struct monitor *monitor, int64_t timeout_ms); /* may return early */
void monitor_wake_one(struct monitor *monitor);
void monitor_wake_all(struct monitor *monitor);

/* A thread that calls `tick` at once, then after each period or wake, and a last time when stopped. */
struct ticker *ticker_start(const char *name, int64_t period_ms, void (*tick)(void *), void *context);
void ticker_wake(struct ticker *ticker);
void ticker_stop(struct ticker *ticker);
