#include "table.h"

#include "statements.h"

static const struct problem *reply_settings(struct request *request, const struct all_settings *values)
{
    emit_object(&request->reply, NULL);
    emit_fields(&request->reply, &SETTINGS, values);
    emit_object_end(&request->reply);
    return NULL;
}

static const struct problem *read_settings(struct request *request)
{
    struct rows *rows = DB_QUERY(request->db, &SQL_SETTINGS_CHANGED, db_int(-1));
    struct all_settings values;
    if (!rows_next(rows) || settings_parse(request->arena, row_text(rows, "settings"), &values))
        return &ERR_INTERNAL;
    return reply_settings(request, &values);
}

static const char *describe_changes(struct arena *arena, const struct all_settings *old,
                                    const struct all_settings *new)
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
    struct all_settings old, new;
    if (!rows_next(rows) || settings_parse(arena, row_text(rows, "settings"), &old))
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
    REQUIRE(!settings_parse(arena, stored->json, &new));
    DB_QUERY(request->db, &SQL_SETTINGS_UPDATE, db_json(stored->json), db_int(stored->version));
    const char *changes = describe_changes(arena, &old, &new);
    if (strcmp(changes, "[]") != 0)
        DB_QUERY(request->db, &SQL_SETTINGS_LOG_INSERT, db_id(id_new()), db_text(request->caller),
                 db_json(changes));
    db_after_commit(request->db, settings_announce, stored);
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
