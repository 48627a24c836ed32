#include "mirror.h"

#include "shopd/core/clock.h"
#include "shopd/core/thread.h"

#include <stdlib.h>

enum { FLUSH_PERIOD_MS = 50, PENDING_MAX = 100000, READ_PAGE = 10000 };

/* An entry this late was missed by a removal. If its row is still due, the sweep has it. */
#define STALE_AFTER_MS MINUTE_MS

struct change {
    const char *kind;
    struct id id;
    int64_t due_ms;
};

struct mirror {
    struct redis *redis;
    struct ticker *ticker;
    pthread_mutex_t lock;
    struct buffer pending; /* struct change, in an arena that the next flush takes over */
};

void mirror_set(struct mirror *mirror, const char *kind, struct id id, int64_t due_ms)
{
    pthread_mutex_lock(&mirror->lock);
    if (!mirror->pending.arena)
        mirror->pending.arena = arena_new();
    if (mirror->pending.size < PENDING_MAX * sizeof(struct change))
        buffer_add(&mirror->pending, &(struct change){kind, id, due_ms}, sizeof(struct change));
    pthread_mutex_unlock(&mirror->lock);
}

static const char *member_of(struct arena *arena, const struct change *change)
{
    char *member = arena_alloc_raw(arena, strlen(change->kind) + sizeof ":" + ID_TEXT_LENGTH);
    stpcpy(stpcpy(stpcpy(member, change->kind), ":"), id_format(change->id).text);
    return member;
}

static void flush(void *context)
{
    struct mirror *mirror = context;
    pthread_mutex_lock(&mirror->lock);
    struct buffer taken = mirror->pending;
    mirror->pending = (struct buffer){0};
    pthread_mutex_unlock(&mirror->lock);
    if (!taken.arena)
        return;

    struct pipeline pipeline = {.arena = taken.arena};
    const char *key = redis_key(mirror->redis, taken.arena, "delay");
    const struct change *changes = (const struct change *)taken.data;
    for (size_t i = 0; i < taken.size / sizeof *changes; i++) {
        bool removes = changes[i].due_ms == ABSENT;
        if (i == 0 || removes != (changes[i - 1].due_ms == ABSENT))
            PIPELINE_COMMAND(&pipeline, removes ? "ZREM" : "ZADD", key);
        if (!removes)
            pipeline_number(&pipeline, changes[i].due_ms);
        pipeline_word(&pipeline, member_of(taken.arena, &changes[i]));
    }
    PIPELINE_COMMAND(&pipeline, "ZREMRANGEBYSCORE", key, "-inf");
    pipeline_number(&pipeline, clock_now_ms() - STALE_AFTER_MS);
    redis_run(mirror->redis, &pipeline);
    arena_free(taken.arena);
}

void mirror_read(struct mirror *mirror, size_t count_max,
                 void (*found)(void *context, const char *kind, struct id id, int64_t due_ms), void *context)
{
    for (size_t first = 0, count = READ_PAGE; count == READ_PAGE && first < count_max; first += READ_PAGE) {
        struct pipeline pipeline = {.arena = arena_new()};
        PIPELINE_COMMAND(&pipeline, "ZRANGE", redis_key(mirror->redis, pipeline.arena, "delay"));
        pipeline_number(&pipeline, (int64_t)first);
        pipeline_number(&pipeline, (int64_t)first + READ_PAGE - 1);
        pipeline_word(&pipeline, "WITHSCORES");
        const redisReply *page = redis_run(mirror->redis, &pipeline);
        count = page ? page->elements / 2 : 0;
        for (size_t i = 0; i < count; i++) {
            char *id_text = page->element[2 * i]->str, *kind = strsep(&id_text, ":");
            struct id id;
            if (id_text && id_parse(id_text, strlen(id_text), &id))
                found(context, kind, id, strtoll(page->element[2 * i + 1]->str, NULL, 10));
        }
        arena_free(pipeline.arena);
    }
}

struct mirror *mirror_start(struct redis *redis)
{
    struct mirror *mirror = allocate(sizeof *mirror);
    mirror->redis = redis;
    pthread_mutex_init(&mirror->lock, NULL);
    mirror->ticker = ticker_start("mirror", FLUSH_PERIOD_MS, flush, mirror);
    return mirror;
}

void mirror_stop(struct mirror *mirror)
{
    ticker_stop(mirror->ticker);
    free(mirror);
}
