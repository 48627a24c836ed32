#include "edit.h"

#include "shopd/http/cache.h"

#include <stdlib.h>

static void hear_change(void *cache, const char *message)
{
    (void)message;
    cache_drop(cache);
}

struct catalog *catalog_new(const char *currency, struct bus *bus)
{
    struct catalog *catalog = allocate(sizeof *catalog);
    *catalog = (struct catalog){currency, bus, cache_new()};
    bus_listen(bus, CATALOG_TOPIC, hear_change, catalog->cache);
    return catalog;
}

void catalog_add_routes(struct router *router, struct catalog *catalog)
{
    router_add(router, PRODUCT_ROUTES, catalog);
    router_add(router, SKU_ROUTES, catalog);
    router_add(router, SHEET_ROUTES, catalog);
}

void catalog_free(struct catalog *catalog)
{
    cache_free(catalog->cache);
    free(catalog);
}
