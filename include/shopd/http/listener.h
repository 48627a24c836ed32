/* The listening socket: the one that systemd passes, or else our own. */
#pragma once

#include "shopd/core/arena.h"

struct listener {
    int socket;
    bool inherited;
};

/* Returns what is wrong, or NULL. */
const char *listener_open(struct arena *arena, const char *address, struct listener *listener);

/* For just before the last accept, so that closing the socket resets nobody. */
void listener_stop_admitting(struct listener listener);
