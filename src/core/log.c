#include "shopd/core/log.h"

#include "shopd/core/clock.h"
#include "shopd/core/json.h"

#include <pthread.h>
#include <stdio.h>

enum { ALARMS_PER_SECOND_MAX = 50 };

const char *const LOG_LEVELS[] = {"debug", "info", "warning", "error", NULL};

static enum log_level lowest_level = LOG_INFO;
static _Thread_local const char *current_request;
static _Thread_local int64_t drops_to_report;

void log_set_level(enum log_level level)
{
    lowest_level = level;
}

void log_set_request(const char *request_id)
{
    current_request = request_id;
}

bool log_admits(enum log_level level)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static int64_t second, written, dropped;
    if (level < lowest_level || level < LOG_WARNING)
        return level >= lowest_level;
    int64_t now = clock_steady_ms() / SECOND_MS;
    pthread_mutex_lock(&lock);
    if (now != second) {
        second = now;
        written = 0;
    }
    bool admitted = written++ < ALARMS_PER_SECOND_MAX;
    drops_to_report = admitted ? dropped : 0;
    dropped = admitted ? 0 : dropped + 1;
    pthread_mutex_unlock(&lock);
    return admitted;
}

struct buffer log_begin(struct arena *arena, enum log_level level, const char *message)
{
    struct buffer line = {.arena = arena};
    emit_object(&line, NULL);
    emit_time(&line, "time", clock_now_ms());
    emit_word(&line, "level", LOG_LEVELS[level]);
    emit_text(&line, "message", message);
    return line;
}

void log_end(struct buffer *line)
{
    if (drops_to_report)
        emit_int(line, "lines_dropped", drops_to_report);
    drops_to_report = 0;
    buffer_add_text(line, "}\n");
    fwrite(line->data, 1, line->size, stderr);
}

void log_write(enum log_level level, const char *const *message_and_pairs)
{
    if (!log_admits(level))
        return;
    struct buffer line = log_begin(arena_new(), level, message_and_pairs[0]);
    for (const char *const *pair = message_and_pairs + 1; pair[0]; pair += 2)
        if (pair[1])
            emit_text(&line, pair[0], pair[1]);
    if (current_request)
        emit_word(&line, "request_id", current_request);
    log_end(&line);
    arena_free(line.arena);
}
