#include "parts.h"

void web_add_routes(struct router *router, const struct config *config)
{
    router_add(router, SHOP_ROUTES, (void *)config);
    router_add(router, PAGE_ROUTES, (void *)config);
}
