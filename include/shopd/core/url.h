#pragma once

#include "shopd/core/arena.h"

/* Decoded parts. `port`, `user` and `password` may be NULL; an IPv6 host has no brackets. */
struct url {
    const char *scheme, *host, *port, *user, *password, *path;
};

bool url_parse(struct arena *arena, const char *text, struct url *url);
bool url_parse_address(struct arena *arena, const char *host_and_port, struct url *url);
