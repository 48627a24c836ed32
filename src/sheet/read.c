#include "shopd/sheet/sheet.h"

#include "format.h"

#include <csv.h>
#include <ctype.h>
#include <iconv.h>
#include <inttypes.h>

enum { HEADER_SEARCH_BYTES = 16 * 1024, CELLS_PER_ROW_MAX = 256, UNKNOWN = -1 };

const struct problem *sheet_problem(const struct sheet *sheet, int64_t row_number, const char *column,
                                    const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *cause = arena_vformat(sheet->arena, format, arguments);
    va_end(arguments);
    struct problem *problem = ARENA_NEW(sheet->arena, struct problem);
    *problem =
        *problem_at(sheet->arena, &ERR_INVALID_FIELD, column ? column : "file", "row %" PRId64 "%s%s: %s",
                    row_number, column ? ", column " : "", column ? column : "", cause);
    problem->row = row_number;
    return problem;
}

static const char *charset_of(struct request *request)
{
    const char *type = request_header(request, "Content-Type");
    const char *name = type ? strcasestr(type, "charset=") : NULL;
    if (!name)
        return "UTF-8";
    name += strlen("charset=");
    name += *name == '"';
    return arena_copy(request->arena, name, strcspn(name, "\"; /")); /* "//IGNORE" would drop characters */
}

/* The number of the first line that is not Unicode, or else of the last. iconv alone would admit code points
 * above U+10FFFF. */
static int64_t first_bad_line(const char *text, bool *is_bad)
{
    for (int64_t number = 1;; number++) {
        size_t length = strcspn(text, "\n");
        json_t *line = json_stringn(text, length);
        *is_bad = !line;
        json_decref(line);
        if (*is_bad || !text[length])
            return number;
        text += length + 1;
    }
}

static const struct problem *decode(struct sheet *sheet, struct request *request, char **text)
{
    const struct buffer *upload = request->body;
    const char *charset = charset_of(request);
    iconv_t converter = iconv_open("UTF-8", charset);
    if ((intptr_t)converter == -1)
        return request_invalid(request, "Content-Type", "names a charset that is not known");
    char *in = upload->data, *out = *text = arena_alloc_raw(sheet->arena, upload->size * 3 + 1);
    size_t in_left = upload->size, out_left = upload->size * 3;
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    *out = '\0';
    bool is_bad;
    int64_t line = first_bad_line(*text, &is_bad);
    if (is_bad || in_left || strlen(*text) != (size_t)(out - *text))
        return sheet_problem(sheet, line, NULL,
                             "this is not %s text; save it as CSV UTF-8, or name its encoding, as in "
                             "Content-Type: text/csv; charset=GB18030",
                             charset);
    return NULL;
}

/* Makes every line end in LF, inside cells too. */
static void unify_line_ends(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++) {
        if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
}

const char *sheet_as_read(struct arena *arena, const char *text)
{
    size_t length = strlen(text);
    text = text_trim(text, &length);
    char *copy = arena_copy(arena, text, length);
    unify_line_ends(copy);
    return copy;
}

struct reader {
    struct sheet *sheet;
    bool header_only;
    const struct problem *problem;
    int64_t row_number;
    const char *cells[CELLS_PER_ROW_MAX];
    size_t cell_count; /* up to the last that is not empty */
    size_t position;
    size_t header_width, header_cells; /* the same two, of the header */
    int column_at[CELLS_PER_ROW_MAX];
    bool has_heading[CELLS_PER_ROW_MAX];
};

static void on_cell(void *bytes, size_t size, void *context)
{
    struct reader *reader = context;
    const char *cell = text_trim(bytes, &size);
    size_t position = reader->position++;
    if (position < CELLS_PER_ROW_MAX)
        reader->cells[position] = NULL;
    if (!size || reader->problem)
        return;
    reader->cell_count = position + 1;
    if (position >= CELLS_PER_ROW_MAX)
        return;
    cell = arena_copy(reader->sheet->arena, cell, size);
    if (*cell == '\'' && needs_formula_guard(cell))
        cell = sheet_as_read(reader->sheet->arena, cell + 1);
    reader->cells[position] = cell;
}

/* "Product Code" is product_code. */
static bool is_same_name(const char *given, const char *name)
{
    for (;; given++, name++) {
        given += strspn(given, " _-\n");
        name += strspn(name, "_");
        if (!*name || tolower((unsigned char)*given) != *name)
            return !*name && !*given;
    }
}

static int column_named(const struct sheet *sheet, const char *given)
{
    for (int i = 0; given && sheet->columns[i]; i++)
        if (is_same_name(given, sheet->columns[i]))
            return i;
    return UNKNOWN;
}

/* A column of the file's own, such as notes, is passed over, unless it may be a known one misspelt. */
static void check_unknown_column(struct reader *reader, const char *given)
{
    struct sheet *sheet = reader->sheet;
    for (size_t i = 0; sheet->columns[i]; i++) {
        const char *name = sheet->columns[i];
        bool is_alike = strcasestr(given, name) || (!strchr(name, '_') && strncasecmp(given, name, 3) == 0);
        if (is_alike && !(sheet->present >> i & 1))
            reader->problem =
                sheet_problem(sheet, reader->row_number, given,
                              "there is no such column; name it %s if that is meant, or remove it", name);
    }
    list_add(&sheet->ignored, (void *)given);
}

/* Rows above the header, such as a title, are passed over. */
static void try_as_header(struct reader *reader)
{
    struct sheet *sheet = reader->sheet;
    size_t width = (size_t)smaller((int64_t)reader->cell_count, CELLS_PER_ROW_MAX);
    for (size_t i = 0; i < width; i++)
        if ((reader->column_at[i] = column_named(sheet, reader->cells[i])) == (int)sheet->key_column)
            reader->header_width = width;
    reader->header_cells = reader->position;
    if (reader->header_only)
        return;
    for (size_t i = 0; i < reader->header_width; i++) {
        uint64_t bit = reader->column_at[i] == UNKNOWN ? 0 : UINT64_C(1) << reader->column_at[i];
        if (sheet->present & bit)
            reader->problem = sheet_problem(sheet, reader->row_number, reader->cells[i], "it is there twice");
        sheet->present |= bit;
        reader->has_heading[i] = reader->cells[i];
    }
    for (size_t i = 0; i < reader->header_width; i++)
        if (reader->cells[i] && reader->column_at[i] == UNKNOWN)
            check_unknown_column(reader, reader->cells[i]);
}

static void add_row(struct reader *reader)
{
    struct sheet *sheet = reader->sheet;
    size_t column_count = 0;
    while (sheet->columns[column_count])
        column_count++;
    struct sheet_row *row = ARENA_NEW(sheet->arena, struct sheet_row);
    *row = (struct sheet_row){reader->row_number, ARENA_ARRAY(sheet->arena, const char *, column_count)};
    bool overflows = reader->position > reader->header_cells || reader->cell_count > reader->header_width;
    for (size_t i = 0; i < reader->cell_count && !overflows; i++) {
        if (reader->column_at[i] != UNKNOWN)
            row->cells[reader->column_at[i]] = reader->cells[i];
        overflows = reader->cells[i] && !reader->has_heading[i];
    }
    if (overflows)
        reader->problem = sheet_problem(
            sheet, row->number, NULL,
            "it has a cell under no heading; a value that holds the separator needs quotes around it");
    list_add(&sheet->rows, row);
    if (sheet->rows.count > sheet->rows_max)
        reader->problem =
            problem_at(sheet->arena, &ERR_TOO_LARGE, NULL, "the limit is %zu rows", sheet->rows_max);
}

static void on_row(int terminator, void *context)
{
    (void)terminator;
    struct reader *reader = context;
    if (reader->cell_count && !reader->problem) {
        if (!reader->header_width)
            try_as_header(reader);
        else if (!reader->header_only)
            add_row(reader);
    }
    reader->row_number++;
    reader->cell_count = reader->position = 0;
}

static void parse(struct reader *reader, char separator, const char *text, size_t size)
{
    struct csv_parser parser;
    REQUIRE(csv_init(&parser, CSV_REPALL_NL) == 0);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, 1 << 20);
    reader->row_number = 1;
    csv_parse(&parser, text, size, on_cell, on_row, reader);
    /* A stray quote, as in 5" tall, is text. One that is never closed has swallowed the rest of the file. */
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, on_cell, on_row, reader) != 0 && !reader->problem)
        reader->problem =
            sheet_problem(reader->sheet, reader->row_number, NULL, "a quote is opened and never closed");
    csv_free(&parser);
}

/* Whole lines, as a cell that is cut short could pass for a heading. */
static size_t header_search_size(const char *text)
{
    size_t size = strnlen(text, HEADER_SEARCH_BYTES);
    const char *line_end = text[size] ? memrchr(text, '\n', size) : NULL;
    return line_end ? (size_t)(line_end - text) : size;
}

/* The one that gives the widest header, or 0. */
static char find_separator(struct sheet *sheet, const char *text)
{
    char best = 0;
    size_t best_width = 0;
    for (const char *separator = ",;\t|"; *separator; separator++) {
        struct reader trial = {.sheet = sheet, .header_only = true};
        parse(&trial, *separator, text, header_search_size(text));
        if (trial.header_width > best_width) {
            best = *separator;
            best_width = trial.header_width;
        }
    }
    return best;
}

const struct problem *sheet_read(struct sheet *sheet, struct request *request)
{
    char *text = "";
    const struct problem *problem = decode(sheet, request, &text);
    if (problem)
        return problem;
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    unify_line_ends(text);
    char separator = find_separator(sheet, text);
    if (!separator && !sheet->may_lack_header)
        return sheet_problem(sheet, 1, sheet->columns[sheet->key_column],
                             "the file has no header with this column");
    struct reader reader = {.sheet = sheet};
    sheet->rows.arena = sheet->ignored.arena = sheet->arena;
    if (!separator) {
        separator = ',';
        reader.header_width = reader.header_cells = 1;
        reader.has_heading[0] = true;
        reader.column_at[0] = (int)sheet->key_column;
    }
    parse(&reader, separator, text, strlen(text));
    return reader.problem;
}
