#include "shopd/core/log.h"

#include "shopd/core/clock.h"
#include "shopd/core/json.h"

#include <pthread.h>
#include <stdio.h>

enum { ALARMS_PER_SECOND_MAX = 50 };

const char *const LOG_LEVELS[] = {"debug", "info", "warning", "error", NULL};

static enum log_level lowest_level = LOG_INFO;
static _Thread_local const char *current_request;

void log_set_level(enum log_level level)
{
    lowest_level = level;
}

bool log_wants(enum log_level level)
{
    return level >= lowest_level;
}

void log_set_request(const char *request_id)
{
    current_request = request_id;
}

/* How many alarms were dropped before this one, or -1 if this one is dropped too. */
static int64_t admit_alarm(void)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static int64_t second, written, dropped;
    int64_t now = clock_steady_ms() / SECOND_MS, result = -1;
    pthread_mutex_lock(&lock);
    if (now != second) {
        second = now;
        written = 0;
    }
    if (written++ < ALARMS_PER_SECOND_MAX) {
        result = dropped;
        dropped = 0;
    } else {
        dropped++;
    }
    pthread_mutex_unlock(&lock);
    return result;
}

void log_write(enum log_level level, const char *const *pairs)
{
    if (!log_wants(level))
        return;
    int64_t dropped = level >= LOG_WARNING ? admit_alarm() : 0;
    if (dropped < 0)
        return;
    struct buffer line = {.arena = arena_new()};
    emit_object(&line, NULL);
    emit_time(&line, "time", clock_now_ms());
    emit_word(&line, "level", LOG_LEVELS[level]);
    for (; pairs[0]; pairs += 2)
        if (pairs[1])
            emit_text(&line, pairs[0], pairs[1]);
    if (current_request)
        emit_word(&line, "request_id", current_request);
    if (dropped)
        emit_int(&line, "lines_dropped", dropped);
    buffer_add_text(&line, "}\n");
    fwrite(line.data, 1, line.size, stderr);
    arena_free(line.arena);
}
