/* GET /openapi.json. The document is made when it is first asked for, as most daemons never are. */
#include "parts.h"

#include <pthread.h>
#include <stdlib.h>

struct description {
    const struct router *router;
    pthread_mutex_t lock; /* guards the text */
    char *text;
};

static const struct problem *describe_api(struct request *request)
{
    struct description *description = request->module;
    pthread_mutex_lock(&description->lock);
    if (!description->text)
        description->text = router_describe(description->router);
    pthread_mutex_unlock(&description->lock);
    buffer_add_text(&request->reply, description->text);
    return NULL;
}

static const struct route ROUTES[] = {
    {"GET", "/openapi.json", ACCESS_PUBLIC, "Read this document", .handle = describe_api, .reply = "OpenApi"},
    {0},
};

static void free_text(void *description)
{
    free(((struct description *)description)->text);
}

void description_add_routes(struct router *router)
{
    struct description *description = ARENA_NEW(router->routes.arena, struct description);
    *description = (struct description){router, PTHREAD_MUTEX_INITIALIZER};
    arena_on_free(router->routes.arena, free_text, description);
    router_add(router, ROUTES, description);
}
