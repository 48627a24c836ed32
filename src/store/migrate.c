#include "shopd/store/migrate.h"

#include "shopd/core/assets.h"
#include "shopd/core/log.h"
#include "statements.h"

#define MIGRATIONS "sql/migrations/*"

static void report_applied(void *migration)
{
    LOG(LOG_INFO, "migration applied", "file", ((const struct asset *)migration)->path);
}

static int64_t apply_pending(struct db *db, int64_t applied)
{
    int64_t version = 0;
    for (const struct asset *migration = NULL; (migration = asset_next(MIGRATIONS, migration));) {
        if (++version <= applied)
            continue;
        db_script(db, migration->path, migration->text);
        DB_QUERY(db, &SQL_MIGRATION_RECORD, db_int(version));
        db_after_commit(db, report_applied, (void *)migration);
    }
    return version;
}

/* All pending migrations are one transaction, so a failed upgrade leaves the old schema whole. */
static const struct problem *upgrade(struct db *db, void *currency)
{
    struct arena *arena = db_arena(db);
    struct rows *server = db_query(db, &SQL_MIGRATION_LOCK, NULL, 0);
    if (rows_next(server) && strcmp(row_text(server, "encoding"), "UTF8") != 0)
        return problem_at(arena, &ERR_INTERNAL, NULL, "the database's encoding is %s; create it with UTF8",
                          row_text(server, "encoding"));

    db_script(db, SQL_MIGRATION_TABLE.name, SQL_MIGRATION_TABLE.text);
    struct rows *schema = db_query(db, &SQL_MIGRATION_VERSION, NULL, 0);
    int64_t applied = rows_next(schema) ? row_int(schema, "version") : 0;
    if (applied > apply_pending(db, applied))
        return problem_at(arena, &ERR_INTERNAL, NULL, "the database's schema is newer than this shopd knows");

    struct rows *shop = DB_QUERY(db, &SQL_SHOP_FIX_CURRENCY, db_text(currency));
    if (rows_next(shop) && strcmp(row_text(shop, "currency"), currency) != 0)
        return problem_at(arena, &ERR_INTERNAL, NULL,
                          "currency is %s, but this database keeps its money in %s", (const char *)currency,
                          row_text(shop, "currency"));
    return NULL;
}

const struct problem *migrate(struct db *db, const char *currency)
{
    return db_run(db, upgrade, (void *)currency);
}
