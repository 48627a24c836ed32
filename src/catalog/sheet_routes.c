#include "columns.h"

#include "import.h"
#include "statements.h"

static const struct problem *export_products(struct request *request)
{
    const struct catalog *catalog = request->module;
    if (!id_is_set(request->cursor))
        sheet_write_header(&request->reply, COLUMNS);
    struct rows *rows =
        DB_QUERY(request->db, &SQL_SKU_SHEET_PAGE, db_id(request->cursor), db_int(SHEET_ROWS_PER_ROUND));
    while (rows_next(rows)) {
        const char *cells[COLUMN_COUNT];
        for (enum column column = 0; column < COLUMN_COUNT; column++)
            cells[column] = column_cell(db_arena(request->db), rows, column, catalog->currency);
        sheet_write_row(&request->reply, cells, COLUMN_COUNT);
        if (rows_count(rows) == SHEET_ROWS_PER_ROUND)
            request->next_cursor = row_id(rows, "id");
    }
    return NULL;
}

const struct route SHEET_ROUTES[] = {
    {"POST", "/v1/admin/products/import", ACCESS_STAFF, "Import products", .work = import_products,
     .upload = "text/csv", .query = &IMPORT_OPTIONS, .keyed = true, .reply = "ImportResult"},
    {"GET", "/v1/admin/products/export", ACCESS_STAFF, "Export products", .work = export_products,
     .download = "products.csv"},
    {0},
};
