/* PostgreSQL, for straight-line code.
 *
 * Work runs inside db_run. Its queries are pipelined: db_query only queues, and the first look at any result
 * sends everything queued in one round trip. A failure is sticky: from then on every result is empty, and
 * db_run reports the failure in place of whatever the work concluded from that. So work checks no errors,
 * and may be run again, which is why it acts on the outside world only through db_after_commit.
 *
 * A db belongs to one thread. It connects on first use, and again after a loss. */
#pragma once

#include "shopd/core/collections.h"
#include "shopd/core/id.h"
#include "shopd/core/problem.h"

enum statement_kind {
    STATEMENT_READ,   /* planned once for any values, as the last two are */
    STATEMENT_SEARCH, /* a read that is planned for its values each time, as optional filters need */
    STATEMENT_LOCK,   /* opens the transaction */
    STATEMENT_WRITE,  /* opens the transaction, and has it committed */
};

/* Made from the files in sql/queries; see "statements.h" in the build folder. */
struct statement {
    const char *name;
    enum statement_kind kind;
    const char *text;
};

struct db_options {
    const char *url;
    int64_t lock_wait_ms;
    int64_t statement_ms; /* 0 for the default */
};

struct db *db_open(struct db_options options);
void db_close(struct db *db);

/* To a client it is ERR_BUSY: the work kept running into a deadlock or a unique key. */
extern const struct problem ERR_CONFLICTING;

typedef const struct problem *db_work(struct db *db, void *context);

/* Commits if the work returns NULL, and rolls back otherwise. Retries what is worth retrying, and settles a
 * commit whose answer was lost. Any problem but ERR_OUTCOME_UNKNOWN means that nothing was written; ERR_BUSY
 * means that a lock was not granted in time. The arena stays valid until the next db_run or db_release. */
const struct problem *db_run(struct db *db, db_work *work, void *context);
void db_release(struct db *db);

/* db_run in two halves, so that another thread can do the second while this one starts its next transaction.
 * The aftermath owns the arena; hooks_call makes one list of its calls. It is for work that requests wait
 * for, so while PostgreSQL is known to be silent it fails at once. */
struct aftermath {
    struct arena *arena;
    struct list after_commit, afterwards;
};
const struct problem *db_transact(struct db *db, db_work *work, void *context, struct aftermath *aftermath);
void hooks_call(const struct list *hooks);

struct arena *db_arena(struct db *db);
bool db_failed(struct db *db); /* waits for all that is queued */

/* Called in order once the work has succeeded and is committed. They may use the arena, but not the db. */
void db_after_commit(struct db *db, void (*call)(void *), void *argument);

/* The same for what no reply has to wait for: in a lane, these are called after the jobs are done. */
void db_afterwards(struct db *db, void (*call)(void *), void *argument);

/* While set, batched work passes over rows that others have locked, and defers the jobs that need them. */
void db_set_skipping(struct db *db, bool skipping);
bool db_is_skipping(const struct db *db);

/* Three statements that give the same rows for a table of ids. */
struct lockable {
    const struct statement *lock, *try_lock;
    const struct statement *read; /* NULL if rows that others hold need not be seen */
};

struct locking {
    struct rows *locked;
    struct rows *seen; /* while the db is skipping, all of the rows, read before the try; otherwise none */
};

struct table;
struct locking db_lock(struct db *db, const struct lockable *lockable, const struct table *ids);

/* Gives the statements of this transaction minutes in place of seconds. For bulk work. */
void db_allow_minutes(struct db *db);

/* Runs a text of several statements in the open transaction. For migrations. */
void db_script(struct db *db, const char *name, const char *text);

/* Forgets commit marks that nobody can be waiting for any more. */
void db_prune_marks(struct db *db);

/* Parameters. NULL, ABSENT and NO_ID become SQL's null. Texts are borrowed until the query is queued. */
struct db_value {
    unsigned type;
    int size; /* -1 for null */
    const char *text;
    char bytes[16]; /* the value, when it is not a text */
};

struct db_value db_int(int64_t value);
struct db_value db_bool(bool value);
struct db_value db_id(struct id id);
struct db_value db_time(int64_t time_ms);
struct db_value db_text(const char *text);
struct db_value db_json(const char *json);

#define DB_VALUES(...) \
    (const struct db_value[]){__VA_ARGS__}, sizeof((struct db_value[]){__VA_ARGS__}) / sizeof(struct db_value)

struct rows *db_query(struct db *db, const struct statement *statement, const struct db_value *values,
                      size_t count);
#define DB_QUERY(db, statement, ...) db_query(db, statement, DB_VALUES(__VA_ARGS__))

/* Rows for a set-based statement, which gets one array per column. `{.arena = arena}` is empty. */
struct table {
    struct arena *arena;
    struct buffer *columns;
    size_t column_count, row_count;
};

void table_add(struct table *table, const struct db_value *values, size_t count);
#define TABLE_ADD(table, ...) table_add(table, DB_VALUES(__VA_ARGS__))
struct db_value table_column(const struct table *table, size_t index); /* of a table that has rows */

/* An empty table gives an empty result, with no query. */
struct rows *db_query_table(struct db *db, const struct statement *statement, const struct table *table);

/* The same, with the columns of `more`, if it has rows, after those of `table`. */
struct rows *db_query_tables(struct db *db, const struct statement *statement, const struct table *table,
                             const struct table *more);

/* Results, read by column name from the current row. Texts live in the db's arena. */
bool rows_next(struct rows *rows);
struct rows *rows_pin(const struct rows *rows); /* a copy that stays on the current row */
size_t rows_count(struct rows *rows);
int64_t row_int(struct rows *rows, const char *column);
bool row_bool(struct rows *rows, const char *column);
struct id row_id(struct rows *rows, const char *column);
int64_t row_time(struct rows *rows, const char *column);
const char *row_text(struct rows *rows, const char *column); /* text, json or jsonb */

int row_choice(struct rows *rows, const char *column, const char *const *words); /* the index of its text */

size_t rows_column_count(struct rows *rows);
const char *rows_column_name(struct rows *rows, size_t index);
const char *row_printed(struct rows *rows, const char *column); /* any type, as a reply would spell it */

/* The current row as JSON, a member per column. */
void emit_row(struct buffer *out, const char *key, struct rows *rows);
void emit_row_members(struct buffer *out, struct rows *rows);
