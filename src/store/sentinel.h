/* Following a Redis master through its Sentinels. They are asked on a thread of their own, so no request ever
 * waits for one, and while none answers the last known master stays in use. Calls are thread-safe. */
#pragma once

#include "shopd/core/config.h"
#include "shopd/core/url.h"

#include <hiredis/hiredis.h>

/* The host of `group` is the name that the Sentinels know it by. They are asked once before this returns. */
struct sentinels *sentinels_start(const struct config *config, const struct url *group);
void sentinels_stop(struct sentinels *sentinels);

/* The group's URL with the master's host and port. False if no master has been found yet. */
bool sentinels_master(struct sentinels *sentinels, struct arena *arena, struct url *master);

bool sentinels_is_master(struct sentinels *sentinels, const redisContext *connection);
