/* The connections of one loop, and how long each may take. The library only notices silence, so a byte now
 * and then would keep a connection for ever. All of this runs on the loop's thread. */
#pragma once

#include "exchange.h"

enum { IDLE_SECONDS_MAX = 75 };

enum client_stage { CLIENT_NEW, CLIENT_BETWEEN_REQUESTS, CLIENT_SENDING_HEAD, CLIENT_DISMISSED };

struct client {
    int socket;
    struct exchange *exchange; /* while it has a request open; `stage` is for the rest of the time */
    enum client_stage stage;
    size_t stage_seconds;
    uint64_t bytes_before_head;
    struct client *prev, *next;
};

void client_check(struct client *client); /* once a second */

/* Answers 503 on a socket that the library has not been given. */
void client_turn_away(int socket);
