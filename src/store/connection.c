#include "connection.h"

#include "errors.h"
#include "primary.h"
#include "shopd/core/clock.h"
#include "shopd/core/log.h"
#include "statements.h"

#include <poll.h>

enum { STATEMENT_MS_DEFAULT = 5000, SILENCE_MARGIN_MS = 1000, GLANCE_MS = 250 };
enum { PARAMETERS_MAX = 32, BINARY = 1 };

const struct metric STORE_ERRORS = {
    "shopd_store_errors_total",
    METRIC_COUNTER,
    "Calls to a store that failed, and connections that were lost or not made",
    {"store"}};

static int64_t statement_ms(const struct connection *connection)
{
    return connection->options.statement_ms ? connection->options.statement_ms : STATEMENT_MS_DEFAULT;
}

void connection_reset(struct connection *connection, struct arena *arena)
{
    connection->arena = arena;
    connection->pending = (struct list){.arena = arena};
    connection->failure = FAILURE_NONE;
    connection->longer_statement_ms = 0;
    if (connection->postgres && primary_has_left(connection->postgres))
        connection_close(connection);
}

void connection_close(struct connection *connection)
{
    PQfinish(connection->postgres);
    arena_free(connection->session);
    connection->postgres = NULL;
    connection->session = NULL;
}

static void lose(struct connection *connection, enum failure failure, const char *reason)
{
    LOG(LOG_WARNING, "PostgreSQL is not available", "reason", reason);
    RECORD(&STORE_ERRORS, 1, "postgres");
    connection->failure = failure;
    connection_close(connection);
}

static void ignore_notice(void *context, const char *message)
{
    (void)context;
    (void)message;
}

static bool open_connection(struct connection *connection)
{
    PGconn *postgres = connection->postgres =
        primary_connect(connection->options.url, connection->is_in_a_hurry);
    if (!postgres) {
        connection->failure = FAILURE_UNREACHABLE;
        return false;
    }
    if (PQstatus(postgres) != CONNECTION_OK || PQsetnonblocking(postgres, true) ||
        !PQenterPipelineMode(postgres)) {
        lose(connection, FAILURE_UNREACHABLE, PQerrorMessage(postgres));
        return false;
    }
    PQsetNoticeProcessor(postgres, ignore_notice, NULL);
    connection->session = arena_new();
    connection->prepared = (struct map){.arena = connection->session};
    connection_send(connection, &SQL_SESSION_CONFIGURE,
                    DB_VALUES(db_int(connection->options.lock_wait_ms), db_int(statement_ms(connection))));
    connection_sync(connection); /* on its own, or a rollback would undo the settings */
    if (connection->failure)
        connection_close(connection);
    return !connection->failure;
}

struct rows *connection_no_rows(struct connection *connection)
{
    struct rows *rows = ARENA_NEW(connection->arena, struct rows);
    *rows = (struct rows){.connection = connection, .answered = true, .current = -1};
    return rows;
}

static struct rows *expect(struct connection *connection, const struct statement *statement)
{
    struct rows *rows = connection_no_rows(connection);
    rows->statement = statement;
    rows->answered = false;
    list_add(&connection->pending, rows);
    return rows;
}

struct rows *connection_send(struct connection *connection, const struct statement *statement,
                             const struct db_value *values, size_t count)
{
    if (connection->failure || (!connection->postgres && !open_connection(connection)))
        return connection_no_rows(connection);
    REQUIRE(count <= PARAMETERS_MAX);
    Oid types[PARAMETERS_MAX];
    const char *data[PARAMETERS_MAX];
    int sizes[PARAMETERS_MAX], formats[PARAMETERS_MAX];
    for (size_t i = 0; i < count; i++) {
        types[i] = values[i].type;
        data[i] = values[i].size < 0 ? NULL : values[i].text ? values[i].text : values[i].bytes;
        sizes[i] = values[i].size;
        formats[i] = BINARY;
    }
    PGconn *postgres = connection->postgres;
    bool sent = true;
    if (statement->kind == STATEMENT_SEARCH) {
        sent = PQsendQueryParams(postgres, statement->text, (int)count, types, data, sizes, formats, BINARY);
    } else {
        if (!map_get_text(&connection->prepared, statement->name)) {
            map_put_text(&connection->prepared, statement->name, connection);
            expect(connection, statement)->is_preparation = true;
            sent = PQsendPrepare(postgres, statement->name, statement->text, (int)count, types);
        }
        sent =
            sent && PQsendQueryPrepared(postgres, statement->name, (int)count, data, sizes, formats, BINARY);
    }
    if (!sent)
        lose(connection, FAILURE_LOST, PQerrorMessage(postgres));
    return expect(connection, statement);
}

static enum failure classify(const char *sqlstate)
{
    static const struct {
        const char *prefix;
        enum failure failure;
    } CLASSES[] = {
        {"55P03", FAILURE_BLOCKED}, {"57014", FAILURE_BLOCKED}, {"23505", FAILURE_RACED},
        {"40", FAILURE_RACED},      {"08", FAILURE_LOST},       {"25006", FAILURE_LOST},
        {"25P03", FAILURE_LOST},    {"53", FAILURE_LOST},       {"57", FAILURE_LOST},
        {"58", FAILURE_LOST},
    };
    for (size_t i = 0; sqlstate && i < COUNT_OF(CLASSES); i++)
        if (strncmp(sqlstate, CLASSES[i].prefix, strlen(CLASSES[i].prefix)) == 0)
            return CLASSES[i].failure;
    return sqlstate ? FAILURE_FAULT : FAILURE_LOST;
}

/* Only the primary message is logged: an error's detail quotes the row, and so a buyer's data. */
static void note_error(struct connection *connection, const char *name, const PGresult *result)
{
    const char *sqlstate = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    const char *reason = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    connection->failure = classify(sqlstate);
    if (connection->failure == FAILURE_LOST)
        lose(connection, FAILURE_LOST, reason ? reason : PQerrorMessage(connection->postgres));
    else
        LOG(connection->failure == FAILURE_FAULT ? LOG_ERROR : LOG_DEBUG, "statement failed", "statement",
            name, "sqlstate", sqlstate, "reason", reason);
}

static void clear_result(void *result)
{
    PQclear(result);
}

/* Gives the connection up if the server stays silent for too long, or is no longer the primary. */
static void await_server(struct connection *connection, short events)
{
    PGconn *postgres = connection->postgres;
    int64_t patience_ms =
        larger(statement_ms(connection), connection->longer_statement_ms) + SILENCE_MARGIN_MS;
    for (int64_t waited_ms = 0; waited_ms < patience_ms; waited_ms += GLANCE_MS) {
        if (poll(&(struct pollfd){PQsocket(postgres), events, 0}, 1, GLANCE_MS) > 0) {
            if (!PQconsumeInput(postgres))
                lose(connection, FAILURE_LOST, PQerrorMessage(postgres));
            return;
        }
        if (primary_has_left(postgres)) {
            lose(connection, FAILURE_LOST, "another server is the primary now");
            return;
        }
    }
    primary_doubt();
    lose(connection, FAILURE_SILENT, "no answer in time");
}

/* The next result, or NULL at the end of a statement's results or of the connection. Writes and reads in
 * turn, since a large pipeline would otherwise deadlock on full socket buffers. */
static PGresult *next_result(struct connection *connection)
{
    PGconn *postgres = connection->postgres;
    while (postgres && PQisBusy(postgres)) {
        int unsent = PQflush(postgres);
        if (unsent < 0)
            lose(connection, FAILURE_LOST, PQerrorMessage(postgres));
        else if (PQisBusy(postgres))
            await_server(connection, unsent ? POLLIN | POLLOUT : POLLIN);
        postgres = connection->postgres;
    }
    PGresult *result = postgres ? PQgetResult(postgres) : NULL;
    if (result)
        arena_on_free(connection->arena, clear_result, result);
    return result;
}

static void receive(struct connection *connection, struct rows *rows)
{
    PGresult *result = next_result(connection);
    ExecStatusType status = PQresultStatus(result);
    rows->answered = true;
    if (status == PGRES_TUPLES_OK || status == PGRES_COMMAND_OK) {
        rows->result = result;
        rows->count = PQntuples(result);
    } else if (connection->postgres) {
        if (rows->is_preparation)
            map_put_text(&connection->prepared, rows->statement->name, NULL);
        if (status != PGRES_PIPELINE_ABORTED)
            note_error(connection, rows->statement->name, result);
    }
    next_result(connection);
}

void connection_sync(struct connection *connection)
{
    if (!connection->pending.count)
        return;
    if (connection->postgres && !PQpipelineSync(connection->postgres))
        lose(connection, FAILURE_LOST, PQerrorMessage(connection->postgres));
    LIST_EACH (struct rows, rows, &connection->pending)
        receive(connection, rows);
    connection->pending.count = 0;
    if (PQresultStatus(next_result(connection)) != PGRES_PIPELINE_SYNC && connection->postgres)
        lose(connection, FAILURE_LOST, PQerrorMessage(connection->postgres));
}

void connection_script(struct connection *connection, const char *name, const char *text)
{
    connection_sync(connection);
    if (connection->failure)
        return;
    PQexitPipelineMode(connection->postgres); /* a pipeline takes one statement at a time */
    PGresult *result = PQexec(connection->postgres, text);
    PQenterPipelineMode(connection->postgres);
    if (PQresultStatus(result) == PGRES_FATAL_ERROR)
        note_error(connection, name, result);
    PQclear(result);
}
