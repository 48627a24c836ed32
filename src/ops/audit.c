#include "shopd/ops/audit.h"

#include "parts.h"
#include "statements.h"

static const struct statement *const CHECKS[] = {
    &SQL_AUDIT_LINES,    &SQL_AUDIT_SALES,        &SQL_AUDIT_HISTORY, &SQL_AUDIT_LIMITS,
    &SQL_AUDIT_TEAMS,    &SQL_AUDIT_OFFER_COUNTS, &SQL_AUDIT_ORDERS,  &SQL_AUDIT_ORDER_MONEY,
    &SQL_AUDIT_PAYMENTS, &SQL_AUDIT_ATTEMPTS,
};

void audit_open_snapshot(struct db *db)
{
    db_query(db, &SQL_AUDIT_SNAPSHOT, NULL, 0);
    db_query(db, &SQL_AUDIT_CONFIGURE, NULL, 0);
}

void audit_run(struct db *db, struct list *differences)
{
    audit_open_snapshot(db);
    audit_check(db, differences);
}

void audit_check(struct db *db, struct list *differences)
{
    for (size_t i = 0; i < COUNT_OF(CHECKS); i++)
        for (struct rows *rows = db_query(db, CHECKS[i], NULL, 0); rows_next(rows);)
            list_add(differences, arena_text(differences->arena, row_text(rows, "line")));
}
