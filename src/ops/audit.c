#include "shopd/ops/audit.h"

#include "parts.h"
#include "shopd/core/json.h"
#include "statements.h"

static const struct {
    const struct statement *statement;
    const char *difference;
} CHECKS[] = {
    {&SQL_AUDIT_POOLS, "the reserved or sold count of a SKU or a sale differs from its orders"},
    {&SQL_AUDIT_SALES, "the units that a SKU gave to sales differ from those that its sales hold"},
    {&SQL_AUDIT_HISTORY, "the counts of a SKU differ from its stock history"},
    {&SQL_AUDIT_LIMITS, "a buyer holds more units of a sale than its limit"},
    {&SQL_AUDIT_TEAMS, "the seats of a team differ from its orders"},
    {&SQL_AUDIT_OFFER_COUNTS, "the counts of an offer differ from its teams"},
    {&SQL_AUDIT_ORDERS,
     "the total, status or deadline of an order does not follow from its lines and payment"},
    {&SQL_AUDIT_ORDER_MONEY, "the money on an order differs from its payments and refunds"},
    {&SQL_AUDIT_PAYMENTS, "a payment is refunded too much, or was not accepted and is not refunded whole"},
    {&SQL_AUDIT_ATTEMPTS, "the count on an order differs from its open payment attempts"},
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
    for (size_t i = 0; i < COUNT_OF(CHECKS); i++) {
        for (struct rows *rows = db_query(db, CHECKS[i].statement, NULL, 0); rows_next(rows);) {
            struct buffer line = {.arena = differences->arena};
            emit_object(&line, NULL);
            emit_word(&line, "difference", CHECKS[i].difference);
            emit_row_members(&line, rows);
            emit_object_end(&line);
            list_add(differences, (void *)buffer_text(&line));
        }
    }
}
