#include "shopd/web/web.h"

static const struct route ROUTES[] = {{0}};

void web_add_routes(struct router *router, const struct config *config)
{
    router_add(router, ROUTES, (void *)config);
}
