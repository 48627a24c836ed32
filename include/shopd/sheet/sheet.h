/* CSV as spreadsheets and people write it. */
#pragma once

#include "shopd/http/route.h"

struct sheet_row {
    int64_t number;     /* as a spreadsheet shows it */
    const char **cells; /* one for each known column, trimmed; NULL if it is empty or the column is absent */
};

struct sheet {
    struct arena *arena;
    const char *const *columns; /* the known ones; NULL-terminated */
    size_t key_column;          /* the one that must be there, by which the header is found */
    size_t rows_max;
    bool may_lack_header; /* then it is a bare list of the key column */

    struct list rows;    /* struct sheet_row, empty ones aside */
    uint64_t present;    /* a bit for each known column that the file has */
    struct list ignored; /* the headings of its other columns */
};

/* Reads the request's upload into `rows`. The text is UTF-8, or in the charset of its Content-Type. */
const struct problem *sheet_read(struct sheet *sheet, struct request *request);

const struct problem *sheet_problem(const struct sheet *sheet, int64_t row_number, const char *column,
                                    const char *format, ...) PRINTF_LIKE(4);

/* What `text` would be after it was written to a file and read again. */
const char *sheet_as_read(struct arena *arena, const char *text);

/* Writing. No text can become a formula, and sheet_read gives back what was written. */
void sheet_write_header(struct buffer *out, const char *const *columns);
void sheet_write_row(struct buffer *out, const char *const *cells, size_t count);

enum { SHEET_ROWS_PER_ROUND = 2000 };

/* One round of a download of a result whose columns, `id` among them, are the file's. */
const struct problem *sheet_reply_rows(struct request *request, struct rows *rows);
