#include "shopd/sheet/sheet.h"

#include "format.h"

#include <csv.h>

static void write_cell(struct buffer *out, const char *cell)
{
    size_t length = strlen(cell);
    bool guarded = needs_formula_guard(cell);
    size_t quoted_size = csv_write(NULL, 0, cell, length);
    char *quoted = buffer_extend(out, quoted_size + guarded);
    csv_write(quoted + guarded, quoted_size, cell, length);
    if (guarded)
        memcpy(quoted, "\"'", 2);
}

void sheet_write_row(struct buffer *out, const char *const *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (cells[i] && *cells[i])
            write_cell(out, cells[i]);
        buffer_add_text(out, i + 1 < count ? "," : "\r\n");
    }
}

void sheet_write_header(struct buffer *out, const char *const *columns)
{
    buffer_add_text(out, BYTE_ORDER_MARK);
    for (; *columns; columns++) {
        buffer_add_text(out, *columns);
        buffer_add_text(out, columns[1] ? "," : "\r\n");
    }
}

const struct problem *sheet_reply_rows(struct request *request, struct rows *rows)
{
    size_t count = rows_column_count(rows);
    const char **cells = ARENA_ARRAY(db_arena(request->db), const char *, count + 1);
    for (size_t i = 0; i < count; i++)
        cells[i] = rows_column_name(rows, i);
    if (!id_is_set(request->cursor))
        sheet_write_header(&request->reply, cells);
    while (rows_next(rows)) {
        for (size_t i = 0; i < count; i++)
            cells[i] = row_printed(rows, rows_column_name(rows, i));
        sheet_write_row(&request->reply, cells, count);
        if (rows_count(rows) == SHEET_ROWS_PER_ROUND)
            request->next_cursor = row_id(rows, "id");
    }
    return NULL;
}
