/* Importing the product sheet, all or nothing.
 *
 * `sku` alone says which SKU a row is about. Only cells that are filled in and differ from what is stored
 * become changes, so an import cannot undo what it does not mention. */
#include "import.h"

#include "columns.h"
#include "shopd/sheet/number.h"
#include "statements.h"

#include <inttypes.h>

enum { ROWS_MAX = 200000 };
#define STOCK_CELL_MAX (INT64_C(1000) * STOCK_MAX) /* an export holds the sum of many deliveries */

struct import_options {
    bool dry_run;
    const char *stock;
};

const struct shape IMPORT_OPTIONS = SHAPE(
    struct import_options,
    {MEMBER(struct import_options, dry_run), FIELD_BOOL, .about = "Check and count, and change nothing"},
    {MEMBER(struct import_options, stock), FIELD_CHOICE,
     .choices = (const char *const[]){"set", "keep", NULL},
     .about =
         "What the stock of an existing SKU means: a stocktake, or nothing. By default it is applied as its "
         "difference from stock_at_export"});

/* A product that rows of the file belong to. */
struct family {
    struct id id; /* NO_ID until a new one is added */
    const char *code;
    struct rows *stored; /* NULL for a new one */
    const struct sheet_row *first_row, *said_by[COLUMN_COUNT];
    struct product changes;
    int64_t sku_count;
    bool changed, needs_new_version;
};

struct item {
    const struct sheet_row *row;
    struct rows *stored; /* NULL for a new SKU */
    struct family *family;
    struct sku changes;
    int64_t stock_at_export;
    bool changed, restocked;
};

struct import {
    struct request *request;
    const struct import_options *options;
    struct arena *arena;
    struct sheet sheet;
    struct edit edit;
    struct list items, families;
    struct map items_by_code, families_by_code, stored_products;
    char decimal_mark;
    int64_t created, updated;
};

#define REFUSE(import, row, column, ...) \
    sheet_problem(&(import)->sheet, (row)->number, COLUMNS[column], __VA_ARGS__)

static const char *currency_of(const struct import *import)
{
    return ((const struct catalog *)import->request->module)->currency;
}

static const char *bare_number(const struct import *import, const struct sheet_row *row, enum column column)
{
    const char *cell = row->cells[column];
    return cell && column == COLUMN_PRICE ? number_without_currency(import->arena, cell, currency_of(import))
                                          : cell;
}

/* The mark that all the file's telling numbers agree on, or 0. */
static char find_decimal_mark(const struct import *import)
{
    char found = 0;
    LIST_EACH (const struct sheet_row, row, &import->sheet.rows) {
        for (enum column column = COLUMN_PRICE; column <= COLUMN_STOCK_AT_EXPORT; column++) {
            const char *number = bare_number(import, row, column);
            char mark = (char)(number ? number_decimal_mark(number) : 0);
            if (mark && found && mark != found)
                return 0;
            if (mark)
                found = mark;
        }
    }
    return found;
}

static const struct problem *read_number(const struct import *import, const struct sheet_row *row,
                                         enum column column, int64_t *value)
{
    *value = ABSENT;
    if (!row->cells[column])
        return NULL;
    bool is_price = column == COLUMN_PRICE;
    int decimals = is_price ? currency_decimals(currency_of(import)) : 0;
    const char *number = bare_number(import, row, column);
    char mark = import->decimal_mark;
    if (!mark && decimals == 3 && !strchr(number, ','))
        mark = '.'; /* 1.250 dinars, as an export writes them */
    const char *fault = number_parse(number, decimals, mark, value);
    if (!fault && *value > (is_price ? PRICE_MAX : STOCK_CELL_MAX))
        fault = "is too large";
    if (!fault && is_price && !*value)
        fault = "must be more than 0";
    return fault ? REFUSE(import, row, column, "\"%s\" %s", row->cells[column], fault) : NULL;
}

static const struct problem *list_items(struct import *import, struct table *sku_codes,
                                        struct table *product_codes)
{
    LIST_EACH (const struct sheet_row, row, &import->sheet.rows) {
        const char *code = row->cells[COLUMN_SKU];
        if (!code)
            return REFUSE(import, row, COLUMN_SKU, "it is empty");
        const struct item *twin = map_get_text(&import->items_by_code, code);
        if (twin)
            return REFUSE(import, row, COLUMN_SKU, "%s is in row %" PRId64 " too", code, twin->row->number);
        struct item *item = ARENA_NEW(import->arena, struct item);
        item->row = row;
        list_add(&import->items, item);
        map_put_text(&import->items_by_code, code, item);
        TABLE_ADD(sku_codes, db_text(code));
        TABLE_ADD(product_codes, db_text(row->cells[COLUMN_PRODUCT_CODE]));
    }
    return NULL;
}

static const struct problem *load_stored(struct import *import)
{
    struct db *db = import->request->db;
    struct table sku_codes = {.arena = import->arena}, product_codes = {.arena = import->arena};
    const struct problem *problem = list_items(import, &sku_codes, &product_codes);
    if (problem)
        return problem;
    struct rows *skus = db_query_table(db, &SQL_SKU_SHEET_BY_CODE, &sku_codes);
    struct rows *products = db_query_table(db, &SQL_PRODUCT_SHEET_BY_CODE, &product_codes);
    while (rows_next(skus))
        ((struct item *)map_get_text(&import->items_by_code, row_text(skus, "sku")))->stored = rows_pin(skus);
    while (rows_next(products))
        map_put_text(&import->stored_products, row_text(products, "product_code"), rows_pin(products));
    return NULL;
}

/* A spreadsheet turns 00123 into 123, and a barcode into 6.9E+12. Either would be imported as a new SKU. */
static const struct problem *check_for_mangled_codes(struct import *import)
{
    struct rows *padded = db_query(import->request->db, &SQL_SKU_CODES_WITH_ZEROS, NULL, 0);
    while (rows_next(padded)) {
        const char *code = row_text(padded, "code");
        const struct item *item = map_get_text(&import->items_by_code, code + strspn(code, "0"));
        if (item && !item->stored && !map_get_text(&import->items_by_code, code))
            return REFUSE(import, item->row, COLUMN_SKU,
                          "it looks like %s without its zeros; format the column as text", code);
    }
    LIST_EACH (const struct item, item, &import->items) {
        const char *code = item->row->cells[COLUMN_SKU], *exponent = code + strspn(code, "0123456789.,");
        if (!item->stored && exponent > code && strncasecmp(exponent, "E+", 2) == 0)
            return REFUSE(import, item->row, COLUMN_SKU, "%s is a rounded number; format the column as text",
                          code);
    }
    return NULL;
}

static const struct problem *join_family(struct import *import, struct item *item)
{
    const char *given = item->row->cells[COLUMN_PRODUCT_CODE];
    const char *code = item->stored ? row_text(item->stored, "product_code") : given;
    if (!code)
        return REFUSE(import, item->row, COLUMN_PRODUCT_CODE,
                      "no SKU has the code %s, and a new one needs this", item->row->cells[COLUMN_SKU]);
    if (given && strcmp(given, code) != 0)
        return REFUSE(import, item->row, COLUMN_PRODUCT_CODE, "this SKU belongs to the product %s", code);
    struct family *family = map_get_text(&import->families_by_code, code);
    if (!family) {
        family = ARENA_NEW(import->arena, struct family);
        family->code = code;
        family->first_row = item->row;
        family->stored = item->stored ? item->stored : map_get_text(&import->stored_products, code);
        family->id = family->stored ? row_id(family->stored, "product_id") : NO_ID;
        map_put_text(&import->families_by_code, code, family);
        list_add(&import->families, family);
    }
    item->family = family;
    struct rows *counted = map_get_text(&import->stored_products, code);
    if (!item->stored &&
        ++family->sku_count + (counted ? row_int(counted, "sku_count") : 0) > SKUS_PER_PRODUCT_MAX)
        return REFUSE(import, item->row, COLUMN_PRODUCT_CODE, "a product has at most %d SKUs",
                      SKUS_PER_PRODUCT_MAX);
    return NULL;
}

static const struct problem *read_text_cell(struct import *import, struct item *item, enum column column)
{
    struct family *family = item->family;
    const char *cell = item->row->cells[column];
    bool of_product = is_product_column(column);
    if (of_product) {
        const struct sheet_row *earlier = family->said_by[column];
        if (earlier && strcmp(earlier->cells[column], cell) != 0)
            return REFUSE(import, item->row, column, "row %" PRId64 " says otherwise about the product %s",
                          earlier->number, family->code);
        if (earlier)
            return NULL;
        family->said_by[column] = item->row;
    }
    struct rows *stored = of_product ? family->stored : item->stored;
    if (stored && column_is_unchanged(import->arena, stored, column, cell))
        return NULL;
    *(of_product ? &family->changed : &item->changed) = true;
    const char *fault = column_read(import->arena, column, cell, &family->changes, &item->changes);
    return fault ? REFUSE(import, item->row, column, "%s", fault) : NULL;
}

static const struct problem *read_item(struct import *import, struct item *item)
{
    const struct problem *problem = join_family(import, item);
    int64_t *numbers[COLUMN_COUNT] = {[COLUMN_PRICE] = &item->changes.price,
                                      [COLUMN_STOCK] = &item->changes.stock,
                                      [COLUMN_STOCK_AT_EXPORT] = &item->stock_at_export};
    for (enum column column = 0; column < COLUMN_COUNT && !problem; column++) {
        if (numbers[column])
            problem = read_number(import, item->row, column, numbers[column]);
        else if (item->row->cells[column])
            problem = read_text_cell(import, item, column);
    }
    if (problem)
        return problem;
    if (!item->stored && !(import->sheet.present >> COLUMN_STOCK & 1))
        return REFUSE(import, item->row, COLUMN_STOCK, "a new SKU needs this column");
    if (!item->stored)
        return item->changes.price == ABSENT ? REFUSE(import, item->row, COLUMN_PRICE, "a new SKU needs one")
                                             : NULL;
    if (item->changes.price == row_int(item->stored, "price"))
        item->changes.price = ABSENT;
    item->changed |= item->changes.price != ABSENT;
    return NULL;
}

/* For an existing SKU that has `available`. ABSENT if its stock differs, and nothing says what that means. */
static int64_t stock_delta(const struct import *import, const struct item *item, int64_t available)
{
    const char *meaning = import->options->stock;
    int64_t stock = item->changes.stock;
    if (stock == ABSENT || (meaning && strcmp(meaning, "keep") == 0))
        return 0;
    if (meaning)
        return stock - available;
    if (item->stock_at_export != ABSENT)
        return stock - item->stock_at_export;
    return stock == available ? 0 : ABSENT;
}

/* Only the pools that change are locked, so a large import holds up few orders. */
static const struct problem *adjust_stock(struct import *import)
{
    struct table pool_ids = {.arena = import->arena};
    LIST_EACH (struct item, item, &import->items) {
        int64_t available = item->stored ? row_int(item->stored, "stock") : 0;
        int64_t delta = item->stored ? stock_delta(import, item, available) : 0;
        if (delta == ABSENT)
            return REFUSE(import, item->row, COLUMN_STOCK,
                          "%" PRId64
                          " are available now; add ?stock=set for a stocktake or ?stock=keep to leave stock "
                          "alone, or edit an export, which has stock_at_export",
                          available);
        if ((item->restocked = delta))
            TABLE_ADD(&pool_ids, db_id(row_id(item->stored, "id")));
    }
    stock_lock(import->edit.stock, &pool_ids);
    LIST_EACH (struct item, item, &import->items) {
        struct pool *pool =
            item->restocked ? stock_pool(import->edit.stock, row_id(item->stored, "id")) : NULL;
        const struct problem *problem =
            pool ? edit_adjust_stock(&import->edit, pool, stock_delta(import, item, pool->counts.available),
                                     import->options->stock ? "stocktake" : "import")
                 : NULL;
        if (problem)
            return REFUSE(import, item->row, COLUMN_STOCK, "%s", problem->detail);
    }
    return NULL;
}

static const struct problem *gather_changes(struct import *import)
{
    LIST_EACH (struct item, item, &import->items) {
        struct family *family = item->family;
        if (!id_is_set(family->id) && !family->changes.title)
            return REFUSE(import, family->first_row, COLUMN_TITLE, "the new product %s needs one",
                          family->code);
        if (!id_is_set(family->id))
            family->id = edit_add_product(&import->edit, &family->changes);
        if (!item->stored) {
            item->changes.stock = larger(item->changes.stock, 0);
            edit_add_sku(&import->edit, family->id, &item->changes);
            import->created++;
            continue;
        }
        if (item->changed)
            edit_change_sku(&import->edit, row_id(item->stored, "id"), &item->changes);
        family->needs_new_version |= item->changed;
        import->updated += item->changed || item->restocked || family->changed;
    }
    LIST_EACH (const struct family, family, &import->families)
        if (family->stored && (family->changed || family->needs_new_version))
            edit_change_product(&import->edit, family->id, &family->changes);
    return NULL;
}

static const struct problem *plan(struct import *import)
{
    const struct problem *problem = sheet_read(&import->sheet, import->request);
    if (problem || (problem = load_stored(import)) || (problem = check_for_mangled_codes(import)))
        return problem;
    import->decimal_mark = find_decimal_mark(import);
    LIST_EACH (struct item, item, &import->items)
        if ((problem = read_item(import, item)))
            return problem;
    return (problem = adjust_stock(import)) ? problem : gather_changes(import);
}

const struct problem *import_products(struct request *request)
{
    struct arena *arena = db_arena(request->db);
    struct import import = {
        request, request->query, arena, {arena, COLUMNS, COLUMN_SKU, ROWS_MAX}, edit_begin(request)};
    import.items.arena = import.families.arena = arena;
    import.items_by_code.arena = import.families_by_code.arena = import.stored_products.arena = arena;
    db_allow_minutes(request->db);
    const struct problem *problem = plan(&import);
    if (problem)
        return problem;
    if (!import.options->dry_run)
        edit_save(&import.edit);

    struct buffer *out = &request->reply;
    emit_object(out, NULL);
    emit_int(out, "created", import.created);
    emit_int(out, "updated", import.updated);
    emit_int(out, "unchanged", (int64_t)import.items.count - import.created - import.updated);
    emit_array(out, "ignored_columns");
    LIST_EACH (const char, heading, &import.sheet.ignored)
        emit_text(out, NULL, heading);
    emit_array_end(out);
    emit_bool(out, "dry_run", import.options->dry_run);
    emit_object_end(out);
    return NULL;
}
