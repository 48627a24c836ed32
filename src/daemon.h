#pragma once

#include "shopd/core/config.h"

/* Runs the shop until SIGTERM or SIGINT. Returns why it could not start, or NULL. */
const char *daemon_serve(struct arena *arena, const struct config *config);
