/* One pipelined libpq connection, below the transactions of db.c. */
#pragma once

#include "shopd/store/db.h"

#include <libpq-fe.h>

enum failure {
    FAILURE_NONE,
    FAILURE_UNREACHABLE, /* no connection could be made */
    FAILURE_LOST,        /* the connection broke, or the server cannot go on */
    FAILURE_SILENT,      /* the server did not answer in time */
    FAILURE_BLOCKED,     /* a lock or statement timeout */
    FAILURE_RACED,       /* a deadlock, or a unique key that someone else just took */
    FAILURE_FAULT,       /* a broken constraint or statement: our mistake */
};

struct connection {
    struct db_options options;
    PGconn *postgres;
    struct arena *session; /* lives as long as `postgres` */
    struct map prepared;
    struct arena *arena; /* of the current attempt */
    struct list pending; /* struct rows, queued and not yet answered */
    enum failure failure;
    int64_t longer_statement_ms; /* for this attempt, or 0 */
    bool is_in_a_hurry;          /* requests are waiting for it */
};

struct rows {
    struct connection *connection;
    const struct statement *statement;
    bool is_preparation, answered;
    PGresult *result;
    int count, current, next_column;
};

/* Starts an attempt: forgets the last one's failure, and takes results into `arena`. */
void connection_reset(struct connection *connection, struct arena *arena);
void connection_close(struct connection *connection);
struct rows *connection_send(struct connection *connection, const struct statement *statement,
                             const struct db_value *values, size_t count);
void connection_sync(struct connection *connection);
void connection_script(struct connection *connection, const char *name, const char *text);
struct rows *connection_no_rows(struct connection *connection);
