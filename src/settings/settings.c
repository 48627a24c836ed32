#include "table.h"

#include "shopd/core/clock.h"
#include "statements.h"

#include <pthread.h>
#include <stdlib.h>

#define TOPIC "settings"

struct live_settings {
    struct bus *bus;
    struct coalesced_task reload;
    struct limiters limiters;
    pthread_rwlock_t lock; /* guards the rest */
    struct arena *arena;
    struct all_settings all;
    struct map listed[2]; /* by enum settings_list */
    int64_t version, adopted_ms;
};

/* A newer daemon may have stored settings that this one does not know. */
const struct problem *settings_parse(struct arena *arena, const char *json, struct all_settings *values)
{
    json_t *stored = json_parse_own(arena, json), *known = json_in_arena(arena, json_object());
    for (const struct field *field = SETTINGS.fields; field->name; field++)
        json_object_set(known, field->name, json_object_get(stored, field->name));
    json = json_canonical(arena, known);
    *values = (struct all_settings){0};
    return fields_from_json(arena, &SETTINGS, json, strlen(json), values, NULL);
}

static struct map as_set(struct arena *arena, struct items texts)
{
    struct map set = {.arena = arena};
    ITEMS_EACH (const char *, text, texts)
        map_put_text(&set, *text, text);
    return set;
}

/* A lower version is believed only from a read that began after our last news, as after a restore. */
static const struct problem *adopt(const struct stored *stored, int64_t read_began_ms)
{
    struct live_settings *live = stored->live;
    struct arena *arena = arena_new();
    struct all_settings values;
    bool valid = !settings_parse(arena, stored->json, &values);
    pthread_rwlock_wrlock(&live->lock);
    if (valid && (stored->version > live->version || read_began_ms > live->adopted_ms)) {
        struct arena *old = live->arena;
        live->arena = arena;
        live->all = values;
        live->listed[LIST_BLOCKED_BUYERS] = as_set(arena, values.blocked_buyers);
        live->listed[LIST_GROUP_BUY_ALLOWED_BUYERS] = as_set(arena, values.group_buy_allowed_buyers);
        limiter_set(live->limiters.buyers, values.values.buyer_requests_per_second,
                    values.values.buyer_burst);
        limiter_set(live->limiters.addresses, values.values.address_reads_per_second,
                    values.values.address_burst);
        live->version = stored->version;
        live->adopted_ms = clock_steady_ms();
        arena = old;
    }
    pthread_rwlock_unlock(&live->lock);
    arena_free(arena);
    return valid ? NULL : &ERR_INTERNAL;
}

const struct problem *settings_load(struct db *db, void *context)
{
    struct live_settings *live = context;
    int64_t began_ms = clock_steady_ms();
    pthread_rwlock_rdlock(&live->lock);
    int64_t known_version = live->version;
    pthread_rwlock_unlock(&live->lock);
    struct rows *rows = DB_QUERY(db, &SQL_SETTINGS_CHANGED, db_int(known_version));
    if (!rows_next(rows))
        return NULL;
    return adopt(&(struct stored){live, row_text(rows, "settings"), row_int(rows, "settings_version")},
                 began_ms);
}

struct settings settings_now(struct live_settings *live)
{
    pthread_rwlock_rdlock(&live->lock);
    struct settings values = live->all.values;
    pthread_rwlock_unlock(&live->lock);
    return values;
}

bool settings_lists(struct live_settings *live, enum settings_list list, const char *user_id)
{
    pthread_rwlock_rdlock(&live->lock);
    bool is_listed = map_get_text(&live->listed[list], user_id);
    pthread_rwlock_unlock(&live->lock);
    return is_listed;
}

bool settings_block_channel(struct live_settings *live, const char *source, const char *channel)
{
    bool is_blocked = false;
    if (!source || !channel)
        return false;
    pthread_rwlock_rdlock(&live->lock);
    ITEMS_EACH (const struct channel, blocked, live->all.blocked_channels)
        is_blocked |= strcmp(blocked->source, source) == 0 && strcmp(blocked->channel, channel) == 0;
    pthread_rwlock_unlock(&live->lock);
    return is_blocked;
}

struct limiters settings_limiters(struct live_settings *live)
{
    return live->limiters;
}

void settings_announce(void *context)
{
    const struct stored *stored = context;
    adopt(stored, 0);
    bus_announce(stored->live->bus, TOPIC);
}

struct live_settings *settings_new(void)
{
    struct live_settings *live = allocate(sizeof *live);
    live->lock = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    live->limiters = (struct limiters){limiter_new(), limiter_new()};
    return live;
}

static void hear(void *context, const char *message)
{
    (void)message;
    coalesced_task_request(&((struct live_settings *)context)->reload);
}

void settings_start(struct live_settings *live, struct lane *workers, struct bus *bus)
{
    live->bus = bus;
    coalesced_task_init(&live->reload, workers, settings_load, live);
    bus_listen(bus, TOPIC, hear, live);
}

void settings_free(struct live_settings *live)
{
    limiter_free(live->limiters.buyers);
    limiter_free(live->limiters.addresses);
    arena_free(live->arena);
    free(live);
}
