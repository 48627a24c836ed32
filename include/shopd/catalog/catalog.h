/* Products (SPUs), their SKUs and their stock. */
#pragma once

#include "shopd/http/router.h"

void catalog_add_routes(struct router *router);
