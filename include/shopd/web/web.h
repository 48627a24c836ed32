/* The storefront, the console and the API reference. They are static files, built from web/ and embedded,
 * and reach the shop only through the API. */
#pragma once

#include "shopd/core/config.h"
#include "shopd/http/router.h"

/* `config` is NULL when the routes are only being described. */
void web_add_routes(struct router *router, const struct config *config);
