#include "shopd/http/router.h"

void router_add(struct router *router, const struct route *routes, void *module)
{
    for (const struct route *route = routes; route->method; route++) {
        struct mounted_route *mounted = ARENA_NEW(router->routes.arena, struct mounted_route);
        *mounted = (struct mounted_route){route, module};
        list_add(&router->routes, mounted);
    }
}

static bool path_matches(const char *pattern, const char *path, struct id *id)
{
    const char *id_text = NULL;
    while (*pattern && *pattern != '*') {
        if (*pattern == '{' && strcspn(path, "/") == ID_TEXT_LENGTH) {
            id_text = path;
            path += ID_TEXT_LENGTH;
            pattern += strlen("{id}");
        } else if (*pattern == '{' || *pattern++ != *path++) {
            return false;
        }
    }
    return (*pattern || !*path) && (!id_text || id_parse(id_text, ID_TEXT_LENGTH, id));
}

struct match router_match(const struct router *router, struct arena *arena, const char *method,
                          const char *path)
{
    struct match match = {0};
    if (strcmp(method, "HEAD") == 0)
        method = "GET";
    LIST_EACH (const struct mounted_route, mounted, &router->routes) {
        const struct route *route = mounted->route;
        if (!path_matches(route->path, path, &match.id))
            continue;
        if (strcmp(route->method, method) == 0)
            return (struct match){mounted, match.id, NULL};
        match.allowed =
            match.allowed ? arena_format(arena, "%s, %s", match.allowed, route->method) : route->method;
    }
    return match;
}
