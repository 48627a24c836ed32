/* Products (SPUs), their SKUs and their stock. */
#pragma once

#include "shopd/http/router.h"
#include "shopd/store/bus.h"

/* Published after every change to a product or a SKU. */
#define CATALOG_TOPIC "catalog"

struct catalog *catalog_new(const char *currency, struct bus *bus);
void catalog_add_routes(struct router *router, struct catalog *catalog);
void catalog_free(struct catalog *catalog);
