/* Transactions: when they begin, how they end, and what is retried.
 *
 * Every writing transaction inserts a mark with a fresh id. When the connection is lost around COMMIT, we
 * try to insert the same mark as "not committed". That waits for the first transaction if it still runs, and
 * makes it fail if it has not got that far, so the row that stands is the verdict. Unlike a transaction id,
 * a mark cannot be given out again after a crash or a failover. */
#include "connection.h"

#include "errors.h"
#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"
#include "statements.h"

#include <stdlib.h>

enum { ATTEMPTS_MAX = 4, VERDICT_WAIT_MS = 3000, VERDICT_PAUSE_MS = 50, MARK_LIFETIME_MINUTES = 10 };

#define BULK_STATEMENT_MS (5 * MINUTE_MS)

const struct problem ERR_CONFLICTING = {503, "busy", "The shop is too busy; nothing was written"};

struct hook {
    void (*call)(void *);
    void *argument;
};

struct db {
    struct connection connection;
    bool in_transaction, has_written, skipping;
    struct list after_commit, afterwards; /* struct hook */
};

struct db *db_open(struct db_options options)
{
    struct db *db = allocate(sizeof *db);
    db->connection.options = options;
    RECORD(&STORE_ERRORS, 0, "postgres");
    return db;
}

void db_release(struct db *db)
{
    arena_free(db->connection.arena);
    db->connection.arena = NULL;
}

void db_close(struct db *db)
{
    db_release(db);
    connection_close(&db->connection);
    free(db);
}

struct arena *db_arena(struct db *db)
{
    return db->connection.arena;
}

bool db_failed(struct db *db)
{
    connection_sync(&db->connection);
    return db->connection.failure;
}

void db_set_skipping(struct db *db, bool skipping)
{
    db->skipping = skipping;
}

bool db_is_skipping(const struct db *db)
{
    return db->skipping;
}

static void add_hook(struct list *hooks, void (*call)(void *), void *argument)
{
    struct hook *hook = ARENA_NEW(hooks->arena, struct hook);
    *hook = (struct hook){call, argument};
    list_add(hooks, hook);
}

void db_after_commit(struct db *db, void (*call)(void *), void *argument)
{
    add_hook(&db->after_commit, call, argument);
}

void db_afterwards(struct db *db, void (*call)(void *), void *argument)
{
    add_hook(&db->afterwards, call, argument);
}

static void prepare_for(struct db *db, enum statement_kind kind)
{
    if (kind >= STATEMENT_LOCK && !db->in_transaction) {
        connection_send(&db->connection, &SQL_BEGIN, NULL, 0);
        db->in_transaction = true;
    }
    db->has_written |= kind == STATEMENT_WRITE;
}

struct rows *db_query(struct db *db, const struct statement *statement, const struct db_value *values,
                      size_t count)
{
    prepare_for(db, statement->kind);
    if (statement->kind != STATEMENT_SEARCH)
        return connection_send(&db->connection, statement, values, count);
    connection_send(&db->connection, &SQL_PLAN_FOR_VALUES, DB_VALUES(db_bool(true)));
    struct rows *rows = connection_send(&db->connection, statement, values, count);
    connection_send(&db->connection, &SQL_PLAN_FOR_VALUES, DB_VALUES(db_bool(false)));
    return rows;
}

struct rows *db_query_tables(struct db *db, const struct statement *statement, const struct table *table,
                             const struct table *more)
{
    if (!table->row_count)
        return connection_no_rows(&db->connection);
    size_t first_count = table->column_count, count = first_count + more->column_count;
    struct db_value *columns = ARENA_ARRAY(db_arena(db), struct db_value, count);
    for (size_t i = 0; i < count; i++)
        columns[i] = i < first_count ? table_column(table, i) : table_column(more, i - first_count);
    return db_query(db, statement, columns, count);
}

struct rows *db_query_table(struct db *db, const struct statement *statement, const struct table *table)
{
    return db_query_tables(db, statement, table, &(struct table){0});
}

struct locking db_lock(struct db *db, const struct lockable *lockable, const struct table *ids)
{
    struct rows *seen = db->skipping && lockable->read ? db_query_table(db, lockable->read, ids)
                                                       : connection_no_rows(&db->connection);
    return (struct locking){db_query_table(db, db->skipping ? lockable->try_lock : lockable->lock, ids),
                            seen};
}

void db_allow_minutes(struct db *db)
{
    db->connection.longer_statement_ms = BULK_STATEMENT_MS;
    DB_QUERY(db, &SQL_ALLOW_TIME, db_int(BULK_STATEMENT_MS));
}

void db_script(struct db *db, const char *name, const char *text)
{
    prepare_for(db, STATEMENT_WRITE);
    connection_script(&db->connection, name, text);
}

void db_prune_marks(struct db *db)
{
    DB_QUERY(db, &SQL_MARKS_PRUNE, db_id(id_first_at(clock_now_ms() - MARK_LIFETIME_MINUTES * MINUTE_MS)));
}

/* Leaves the failure as it was, or clears it if the transaction did commit. False if nobody can tell. */
static bool learn_verdict(struct connection *connection, struct id mark)
{
    int64_t give_up_ms = clock_steady_ms() + VERDICT_WAIT_MS;
    do {
        connection_reset(connection, connection->arena);
        struct rows *verdict = connection_send(connection, &SQL_MARK_SETTLE, DB_VALUES(db_id(mark)));
        if (rows_next(verdict) && !connection->failure) {
            connection->failure = row_bool(verdict, "committed") ? FAILURE_NONE : FAILURE_LOST;
            return true;
        }
        clock_sleep_ms(VERDICT_PAUSE_MS);
    } while (clock_steady_ms() < give_up_ms);
    return false;
}

static bool commit(struct connection *connection)
{
    if (connection->failure)
        return true;
    struct id mark = id_new();
    connection_send(connection, &SQL_MARK_INSERT, DB_VALUES(db_id(mark)));
    connection_send(connection, &SQL_COMMIT, NULL, 0);
    connection_sync(connection);
    return connection->postgres || learn_verdict(connection, mark);
}

static void roll_back_if_open(struct connection *connection)
{
    connection_sync(connection);
    if (!connection->postgres || PQtransactionStatus(connection->postgres) == PQTRANS_IDLE)
        return;
    enum failure failure = connection->failure;
    connection->failure = FAILURE_NONE;
    connection_send(connection, &SQL_ROLLBACK, NULL, 0);
    connection_sync(connection);
    if (connection->failure)
        connection_close(connection);
    connection->failure = failure;
}

static const struct problem *attempt(struct db *db, db_work *work, void *context)
{
    static const struct problem *const PROBLEM_OF[] = {
        [FAILURE_UNREACHABLE] = &ERR_UNAVAILABLE, [FAILURE_LOST] = &ERR_UNAVAILABLE,
        [FAILURE_SILENT] = &ERR_UNAVAILABLE,      [FAILURE_BLOCKED] = &ERR_BUSY,
        [FAILURE_RACED] = &ERR_CONFLICTING,       [FAILURE_FAULT] = &ERR_INTERNAL,
    };
    struct connection *connection = &db->connection;
    db_release(db);
    connection_reset(connection, arena_new());
    db->after_commit = db->afterwards = (struct list){.arena = connection->arena};
    db->in_transaction = db->has_written = false;

    const struct problem *problem = work(db, context);
    if (!problem && db->has_written && !commit(connection))
        return &ERR_OUTCOME_UNKNOWN;
    roll_back_if_open(connection);
    return connection->failure ? PROBLEM_OF[connection->failure] : problem;
}

static const struct problem *transact(struct db *db, db_work *work, void *context,
                                      struct aftermath *aftermath)
{
    const struct problem *problem;
    for (int number = 1;; number++) {
        problem = attempt(db, work, context);
        enum failure failure = db->connection.failure;
        if (problem == &ERR_OUTCOME_UNKNOWN || number == ATTEMPTS_MAX ||
            (failure != FAILURE_LOST && failure != FAILURE_RACED))
            break;
        unsigned char jitter;
        random_bytes(&jitter, 1);
        clock_sleep_ms(jitter % (number * number));
    }
    *aftermath = problem ? (struct aftermath){db->connection.arena}
                         : (struct aftermath){db->connection.arena, db->after_commit, db->afterwards};
    db->connection.arena = NULL;
    return problem;
}

const struct problem *db_transact(struct db *db, db_work *work, void *context, struct aftermath *aftermath)
{
    db->connection.is_in_a_hurry = true;
    return transact(db, work, context, aftermath);
}

void hooks_call(const struct list *hooks)
{
    LIST_EACH (struct hook, hook, hooks)
        hook->call(hook->argument);
}

const struct problem *db_run(struct db *db, db_work *work, void *context)
{
    struct aftermath aftermath;
    db->connection.is_in_a_hurry = false;
    const struct problem *problem = transact(db, work, context, &aftermath);
    hooks_call(&aftermath.after_commit);
    hooks_call(&aftermath.afterwards);
    db->connection.arena = aftermath.arena;
    return problem;
}
