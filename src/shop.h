/* The modules, wired together. */
#pragma once

#include "shopd/http/server.h"

/* Lives in the arena, and has no thread or connection yet. NULL, with the reason in `error`, if the settings
 * hold a key or a combination that cannot be used. */
struct shop *shop_new(struct arena *arena, const struct config *config, const char **error);

db_work shop_load; /* what the shop keeps in memory; must succeed once before shop_start */
void shop_start(struct shop *shop);
struct server *shop_serve(struct shop *shop, int listener);
void shop_stop(struct shop *shop); /* after server_stop */

/* The OpenAPI document. The caller frees it. */
char *shop_describe(struct arena *arena);
