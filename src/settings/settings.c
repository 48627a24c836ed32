#include "table.h"

#include "shopd/core/clock.h"
#include "shopd/store/chore.h"
#include "statements.h"

#include <pthread.h>
#include <stdlib.h>

enum { CHECK_PERIOD_MS = 500 };
#define TOPIC "settings"

struct live_settings {
    struct bus *bus;
    struct chore *check;
    pthread_rwlock_t lock; /* guards the rest */
    struct arena *arena;
    struct settings values;
    int64_t version, adopted_ms;
};

/* What is stored: only the values that staff have set. */
struct stored {
    struct live_settings *live;
    const char *json;
    int64_t version;
};

/* A newer daemon may have stored settings that this one does not know. */
static const struct problem *parse(struct arena *arena, const char *json, struct settings *values)
{
    json_t *stored = json_parse_own(arena, json), *known = json_in_arena(arena, json_object());
    for (const struct field *field = SETTINGS.fields; field->name; field++)
        json_object_set(known, field->name, json_object_get(stored, field->name));
    json = json_canonical(arena, known);
    *values = (struct settings){0};
    return fields_from_json(arena, &SETTINGS, json, strlen(json), values, NULL);
}

/* A lower version is believed only from a read that began after our last news, as after a restore. */
static const struct problem *adopt(const struct stored *stored, int64_t read_began_ms)
{
    struct live_settings *live = stored->live;
    struct arena *arena = arena_new();
    struct settings values;
    bool valid = !parse(arena, stored->json, &values);
    pthread_rwlock_wrlock(&live->lock);
    if (valid && (stored->version > live->version || read_began_ms > live->adopted_ms)) {
        struct arena *old = live->arena;
        live->arena = arena;
        live->values = values;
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
    struct settings values = live->values;
    pthread_rwlock_unlock(&live->lock);
    return values;
}

static void announce(void *context)
{
    const struct stored *stored = context;
    adopt(stored, 0);
    bus_announce(stored->live->bus, TOPIC);
}

static const struct problem *reply_settings(struct request *request, const struct settings *values)
{
    emit_object(&request->reply, NULL);
    emit_fields(&request->reply, &SETTINGS, values);
    emit_object_end(&request->reply);
    return NULL;
}

static const struct problem *read_settings(struct request *request)
{
    struct rows *rows = DB_QUERY(request->db, &SQL_SETTINGS_CHANGED, db_int(-1));
    struct settings values;
    if (!rows_next(rows) || parse(request->arena, row_text(rows, "settings"), &values))
        return &ERR_INTERNAL;
    return reply_settings(request, &values);
}

static const char *describe_changes(struct arena *arena, const struct settings *old,
                                    const struct settings *new)
{
    struct buffer changes = {.arena = arena};
    emit_array(&changes, NULL);
    for (const struct field *field = SETTINGS.fields; field->name; field++) {
        const char *from = field_json(arena, field, old), *to = field_json(arena, field, new);
        if (strcmp(from, to) == 0)
            continue;
        emit_object(&changes, NULL);
        emit_word(&changes, "name", field->name);
        emit_json(&changes, "from", from);
        emit_json(&changes, "to", to);
        emit_object_end(&changes);
    }
    emit_array_end(&changes);
    return buffer_text(&changes);
}

static const struct problem *change_settings(struct request *request)
{
    struct arena *arena = db_arena(request->db);
    struct rows *rows = db_query(request->db, &SQL_SETTINGS_LOCK, NULL, 0);
    struct settings old, new;
    if (!rows_next(rows) || parse(arena, row_text(rows, "settings"), &old))
        return &ERR_INTERNAL;
    json_t *merged = json_parse_own(arena, row_text(rows, "settings"));
    json_t *sent = json_parse_own(arena, request_json(request)), *value;
    const char *name;
    json_object_foreach (sent, name, value)
        if (!json_is_null(value))
            json_object_set(merged, name, value);

    struct stored *stored = ARENA_NEW(arena, struct stored);
    *stored = (struct stored){request->module, json_canonical(arena, merged),
                              row_int(rows, "settings_version") + 1};
    REQUIRE(!parse(arena, stored->json, &new));
    DB_QUERY(request->db, &SQL_SETTINGS_UPDATE, db_json(stored->json), db_int(stored->version));
    const char *changes = describe_changes(arena, &old, &new);
    if (strcmp(changes, "[]") != 0)
        DB_QUERY(request->db, &SQL_SETTINGS_LOG_INSERT, db_id(id_new()), db_text(request->caller),
                 db_json(changes));
    db_after_commit(request->db, announce, stored);
    return reply_settings(request, &new);
}

static const struct problem *list_changes(struct request *request)
{
    const struct page *page = request->query;
    return reply_page(request, page,
                      DB_QUERY(request->db, &SQL_SETTINGS_LOG, db_id(page->cursor), page_fetch(page)));
}

static const struct route ROUTES[] = {
    {"GET", "/v1/admin/settings", ACCESS_STAFF, "Read the settings", .work = read_settings,
     .reply_shape = &SETTINGS},
    {"PATCH", "/v1/admin/settings", ACCESS_STAFF, "Change the settings that are sent",
     .work = change_settings, .body = &SETTINGS, .reply_shape = &SETTINGS},
    {"GET", "/v1/admin/settings/log", ACCESS_STAFF, "List changes of settings", .work = list_changes,
     .query = &PAGE_QUERY, .reply = "SettingsChange[]"},
    {0},
};

void settings_add_routes(struct router *router, struct live_settings *live)
{
    router_add(router, ROUTES, live);
}

struct live_settings *settings_new(void)
{
    struct live_settings *live = allocate(sizeof *live);
    live->lock = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    return live;
}

static void hear(void *context, const char *message)
{
    (void)message;
    chore_wake(((struct live_settings *)context)->check);
}

void settings_start(struct live_settings *live, const char *postgres_url, struct bus *bus)
{
    live->bus = bus;
    live->check = chore_start("settings", postgres_url, CHECK_PERIOD_MS, settings_load, live);
    bus_listen(bus, TOPIC, hear, live);
}

void settings_stop(struct live_settings *live)
{
    chore_stop(live->check);
}

void settings_free(struct live_settings *live)
{
    arena_free(live->arena);
    free(live);
}
