/* Finding PostgreSQL's primary, which libpq picks from the hosts in the URL.
 *
 * A server that has gone silent costs seconds each time that it is tried, so the process's connections share
 * what they learn: where the primary was last found, and whether the last search ran into silence. A process
 * has one URL. Calls are thread-safe. */
#pragma once

#include <libpq-fe.h>
#include <stdbool.h>

/* As PQconnectdb. While the servers are silent, a caller in a hurry gets NULL at once, and leaves the waiting
 * to the others. */
PGconn *primary_connect(const char *url, bool is_in_a_hurry);

/* Has the next search go through all hosts, without first trying the last known one. */
void primary_doubt(void);

/* Whether the primary has since been found somewhere else than where `postgres` leads. */
bool primary_has_left(const PGconn *postgres);
