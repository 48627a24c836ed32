/* A method, a path, a query and a body, a line each, against the real routes and their field tables. That
 * covers ids and cursors. */
#include "../../src/shop.h"
#include "fuzz.h"

static struct router router;

/* That is how the shop shows its routes without starting. */
char *keep_routes(const struct router *described) REPLACES(router_describe);

char *keep_routes(const struct router *described)
{
    router = *described;
    return NULL;
}

/* `query` is a list of "name=value". */
static const char *look_up(void *query, const char *name)
{
    size_t length = strlen(name);
    LIST_EACH (const char, pair, (struct list *)query)
        if (strncmp(pair, name, length) == 0 && pair[length] == '=')
            return pair + length + 1;
    return NULL;
}

static void read_query(struct arena *arena, const struct shape *shape, const char *text)
{
    struct list query = {.arena = arena};
    list_add_words(&query, text, "&");
    char *values = arena_alloc(arena, shape->size);
    const struct problem *problem = fields_from_texts(arena, shape, look_up, &query, values);
    const struct field *cursor = shape_field(shape, "cursor");
    const char *sent = look_up(&query, "cursor");
    if (problem)
        require_sound_refusal(arena, problem);
    else if (cursor && cursor->type == FIELD_ID && sent)
        REQUIRE(strcasecmp(id_format(*(struct id *)(values + cursor->offset)).text, sent) == 0);
}

/* An idempotency key is bound to the canonical form, so that must be a body with the same meaning. */
static void read_body(struct arena *arena, const struct shape *shape, const char *json, size_t size)
{
    const char *canonical, *again;
    const struct problem *problem =
        fields_from_json(arena, shape, json, size, arena_alloc(arena, shape->size), &canonical);
    if (problem) {
        require_sound_refusal(arena, problem);
        return;
    }
    REQUIRE(!fields_from_json(arena, shape, canonical, strlen(canonical), arena_alloc(arena, shape->size),
                              &again));
    REQUIRE(strcmp(canonical, again) == 0);
}

static void require_path_of(struct arena *arena, const struct match *match, const char *path)
{
    const char *pattern = match->found->route->path, *id = strstr(pattern, "{id}");
    if (id)
        pattern = arena_format(arena, "%.*s%s%s", (int)(id - pattern), pattern, id_format(match->id).text,
                               id + strlen("{id}"));
    REQUIRE(strncasecmp(pattern, path, strchr(pattern, '*') ? strlen(pattern) - 1 : SIZE_MAX) == 0);
}

void fuzz(struct arena *arena, char *text, size_t size)
{
    if (!router.routes.count)
        shop_describe(lasting_arena());
    char *body = text;
    const char *method = next_line(&body), *path = next_line(&body), *query = next_line(&body);
    struct match match = router_match(&router, arena, method, path);
    if (!match.found)
        return;
    require_path_of(arena, &match, path);
    const struct route *route = match.found->route;
    if (route->query)
        read_query(arena, route->query, query);
    if (route->body)
        read_body(arena, route->body, body, size - (size_t)(body - text));
}
