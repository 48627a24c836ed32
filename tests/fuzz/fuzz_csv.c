/* A Content-Type on one line, then a product file. What is read is written and read back the same, and each
 * cell goes through its column's own parser. */
#include "../../src/catalog/columns.h"
#include "fuzz.h"

enum { ROWS_MAX = 50 };

/* There is no connection. */
const char *content_type(struct request *request, const char *name) REPLACES(request_header);

const char *content_type(struct request *request, const char *name)
{
    (void)name;
    return request->carried;
}

/* A mebibyte for each parse takes a sanitizer far longer than the parse. */
void keep_small_blocks(void *parser, size_t size) REPLACES(csv_set_blk_size);

void keep_small_blocks(void *parser, size_t size)
{
    (void)parser;
    (void)size;
}

static const struct problem *read_file(struct sheet *sheet, struct arena *arena, char *type,
                                       struct buffer file)
{
    *sheet = (struct sheet){arena, COLUMNS, COLUMN_SKU, ROWS_MAX, .may_lack_header = true};
    return sheet_read(sheet, &(struct request){arena, .body = &file, .carried = type});
}

static bool is_number(enum column column)
{
    return column == COLUMN_PRICE || column == COLUMN_STOCK || column == COLUMN_STOCK_AT_EXPORT;
}

static void require_round_trip(struct arena *arena, const struct sheet_row *row)
{
    struct buffer file = {.arena = arena};
    sheet_write_header(&file, COLUMNS);
    sheet_write_row(&file, row->cells, COLUMN_COUNT);
    struct sheet sheet;
    REQUIRE(!read_file(&sheet, arena, "text/csv", file));
    const struct sheet_row *again = sheet.rows.count ? sheet.rows.items[0] : NULL;
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        const char *cell = again ? again->cells[i] : NULL;
        REQUIRE(strcmp(cell ? cell : "", row->cells[i] ? row->cells[i] : "") == 0);
    }
}

void fuzz(struct arena *arena, char *text, size_t size)
{
    char *file = text, *type = next_line(&file);
    struct sheet sheet;
    const struct problem *problem =
        read_file(&sheet, arena, type, (struct buffer){.data = file, .size = size - (size_t)(file - text)});
    if (problem) {
        require_sound_refusal(arena, problem);
        return;
    }
    LIST_EACH (const struct sheet_row, row, &sheet.rows) {
        require_round_trip(arena, row);
        for (enum column column = 0; column < COLUMN_COUNT; column++)
            if (row->cells[column] && !is_number(column))
                column_read(arena, column, row->cells[column], &(struct product){0}, &(struct sku){0});
    }
}
