#include "showcase.h"

#include "shopd/core/crypto.h"
#include "statements.h"

#include <pthread.h>
#include <stdlib.h>

enum { FRESH_MS = 500, SHOWCASES_MAX = 20000, TEAMS_KEPT = 12 };

/* The loading thread alone changes the map, so it reads it without the lock. */
struct showcases {
    pthread_rwlock_t lock; /* guards the rest */
    struct map by_key;     /* all in one arena, which is replaced when it gets old */
    size_t count;
    int64_t fresh_until_ms;
};

struct showcases *showcases_new(void)
{
    struct showcases *showcases = allocate(sizeof *showcases);
    showcases->lock = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    return showcases;
}

void showcases_free(struct showcases *showcases)
{
    arena_free(showcases->by_key.arena);
    free(showcases);
}

void showcases_forget(void *context)
{
    struct showcases *showcases = context;
    pthread_rwlock_wrlock(&showcases->lock);
    showcases->fresh_until_ms = 0;
    pthread_rwlock_unlock(&showcases->lock);
}

void showcases_drop_old(struct showcases *showcases)
{
    pthread_rwlock_wrlock(&showcases->lock);
    if (clock_steady_ms() >= showcases->fresh_until_ms || showcases->count > SHOWCASES_MAX) {
        arena_free(showcases->by_key.arena);
        showcases->by_key = (struct map){.arena = arena_new()};
        showcases->count = 0;
        showcases->fresh_until_ms = clock_steady_ms() + FRESH_MS;
    }
    pthread_rwlock_unlock(&showcases->lock);
}

struct shown_team *shown_team_from_row(struct arena *arena, struct rows *rows)
{
    struct shown_team *team = ARENA_NEW(arena, struct shown_team);
    team->id = row_id(rows, "id");
    team->size = row_int(rows, "size");
    team->locked = row_int(rows, "locked");
    team->paid = row_int(rows, "paid");
    team->ends_at = row_time(rows, "ends_at");
    team->original_price = row_int(rows, "original_price");
    team->pay_price = row_int(rows, "pay_price");
    return team;
}

static struct showcase *read_showcase(struct arena *arena, struct db *db, struct id sku_id,
                                      const struct prospect *prospect)
{
    struct showcase *showcase = ARENA_NEW(arena, struct showcase);
    showcase->joinable.arena = arena;
    struct rows *offer = DB_QUERY(db, &SQL_LISTING_FOR_CHANNEL, db_id(sku_id), db_text(prospect->source),
                                  db_text(prospect->channel));
    if (!rows_next(offer))
        return showcase;
    showcase->listing = listing_from_row(arena, offer);
    showcase->available = row_int(offer, "available");
    showcase->teams = row_int(offer, "teams");
    showcase->completed_teams = row_int(offer, "completed_teams");
    uint16_t lot;
    random_bytes(&lot, sizeof lot);
    struct rows *teams = DB_QUERY(db, &SQL_TEAMS_JOINABLE, db_id(showcase->listing->offer.id), db_id(sku_id),
                                  db_int(lot), db_int(TEAMS_KEPT));
    while (rows_next(teams))
        list_add(&showcase->joinable, shown_team_from_row(arena, teams));
    return showcase;
}

static struct buffer key_of(struct arena *arena, struct id sku_id, const struct prospect *prospect)
{
    struct buffer key = {.arena = arena};
    buffer_add(&key, &sku_id, sizeof sku_id);
    emit_text(&key, NULL, prospect->source);
    emit_text(&key, NULL, prospect->channel);
    return key;
}

const struct showcase *showcases_load(struct showcases *showcases, struct db *db, struct id sku_id,
                                      const struct prospect *prospect)
{
    struct buffer key = key_of(db_arena(db), sku_id, prospect);
    struct showcase *showcase = map_get(&showcases->by_key, key.data, key.size);
    if (showcase)
        return showcase;
    showcase = read_showcase(showcases->by_key.arena, db, sku_id, prospect);
    if (db_failed(db))
        return NULL;
    pthread_rwlock_wrlock(&showcases->lock);
    map_put(&showcases->by_key, key.data, key.size, showcase);
    showcases->count++;
    pthread_rwlock_unlock(&showcases->lock);
    return showcase;
}

const struct showcase *showcases_borrow(struct showcases *showcases, struct arena *arena, struct id sku_id,
                                        const struct prospect *prospect)
{
    struct buffer key = key_of(arena, sku_id, prospect);
    pthread_rwlock_rdlock(&showcases->lock);
    const struct showcase *showcase = clock_steady_ms() < showcases->fresh_until_ms
                                          ? map_get(&showcases->by_key, key.data, key.size)
                                          : NULL;
    if (!showcase)
        showcases_give_back(showcases);
    return showcase;
}

void showcases_give_back(struct showcases *showcases)
{
    pthread_rwlock_unlock(&showcases->lock);
}
