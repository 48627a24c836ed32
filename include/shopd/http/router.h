#pragma once

#include "shopd/http/route.h"

struct mounted_route {
    const struct route *route;
    void *module;
};

struct router {
    struct list routes; /* struct mounted_route, tried in order */
};

/* `routes` ends with a NULL method. */
void router_add(struct router *router, const struct route *routes, void *module);

struct match {
    const struct mounted_route *found; /* or NULL */
    struct id id;
    const char *allowed; /* when only the method is wrong: those that the path takes */
};

struct match router_match(const struct router *router, struct arena *arena, const char *method,
                          const char *path);

/* The OpenAPI document of all routes. The caller frees it. */
char *router_describe(const struct router *router);
