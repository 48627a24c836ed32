/* C values to and from PostgreSQL's binary format. Nothing is ever quoted, so no text can break out. */
#include "connection.h"

#include "shopd/core/json.h"

#include <endian.h>

enum type {
    TYPE_BOOL = 16,
    TYPE_INT8 = 20,
    TYPE_INT4 = 23,
    TYPE_TEXT = 25,
    TYPE_JSON = 114,
    TYPE_TIME = 1184,
    TYPE_UUID = 2950,
    TYPE_JSONB = 3802,
};

#define YEAR_2000_MS INT64_C(946684800000) /* PostgreSQL counts microseconds from here */

static struct db_value fixed_value(enum type type, bool present, const void *bytes, size_t size)
{
    struct db_value value = {.type = type, .size = present ? (int)size : -1};
    memcpy(value.bytes, bytes, size);
    return value;
}

static struct db_value text_value(enum type type, const char *text)
{
    return (struct db_value){.type = type, .size = text ? (int)strlen(text) : -1, .text = text};
}

struct db_value db_int(int64_t value)
{
    return fixed_value(TYPE_INT8, value != ABSENT, &(uint64_t){htobe64((uint64_t)value)}, 8);
}

struct db_value db_bool(bool value)
{
    return fixed_value(TYPE_BOOL, true, &(char){(char)value}, 1);
}

struct db_value db_id(struct id id)
{
    return fixed_value(TYPE_UUID, id_is_set(id), id.bytes, sizeof id.bytes);
}

struct db_value db_time(int64_t time_ms)
{
    struct db_value value = db_int(time_ms == ABSENT ? ABSENT : (time_ms - YEAR_2000_MS) * 1000);
    value.type = TYPE_TIME;
    return value;
}

struct db_value db_text(const char *text)
{
    return text_value(TYPE_TEXT, text);
}

struct db_value db_json(const char *json)
{
    return text_value(TYPE_JSON, json);
}

struct array_header {
    uint32_t dimensions, has_nulls, element_type, length, lower_bound;
};

void table_add(struct table *table, const struct db_value *values, size_t count)
{
    if (!table->columns) {
        table->columns = ARENA_ARRAY(table->arena, struct buffer, count);
        table->column_count = count;
        for (size_t i = 0; i < count; i++) {
            struct array_header header = {htobe32(1), 0, htobe32(values[i].type), 0, htobe32(1)};
            table->columns[i].arena = table->arena;
            buffer_add(&table->columns[i], &header, sizeof header);
        }
    }
    REQUIRE(count == table->column_count);
    for (size_t i = 0; i < count; i++) {
        const struct db_value *value = &values[i];
        buffer_add(&table->columns[i], &(uint32_t){htobe32((uint32_t)value->size)}, sizeof(uint32_t));
        if (value->size > 0)
            buffer_add(&table->columns[i], value->text ? value->text : value->bytes, (size_t)value->size);
    }
    table->row_count++;
}

static unsigned array_type_of(enum type element)
{
    static const unsigned ARRAYS[][2] = {{TYPE_BOOL, 1000}, {TYPE_INT8, 1016}, {TYPE_TEXT, 1009},
                                         {TYPE_JSON, 199},  {TYPE_TIME, 1185}, {TYPE_UUID, 2951}};
    size_t i = 0;
    while (ARRAYS[i][0] != element)
        REQUIRE(++i < COUNT_OF(ARRAYS));
    return ARRAYS[i][1];
}

struct db_value table_column(const struct table *table, size_t index)
{
    REQUIRE(index < table->column_count);
    const struct buffer *column = &table->columns[index];
    struct array_header *header = (struct array_header *)column->data;
    header->length = htobe32((uint32_t)table->row_count);
    return (struct db_value){array_type_of(be32toh(header->element_type)), (int)column->size, column->data,
                             ""};
}

size_t rows_count(struct rows *rows)
{
    if (!rows->answered)
        connection_sync(rows->connection);
    return (size_t)rows->count;
}

bool rows_next(struct rows *rows)
{
    return ++rows->current < (int)rows_count(rows);
}

struct rows *rows_pin(const struct rows *rows)
{
    return memcpy(arena_alloc_raw(rows->connection->arena, sizeof *rows), rows, sizeof *rows);
}

struct cell {
    enum type type;
    const char *bytes; /* NULL for null */
};

/* Columns are mostly read from left to right, so the search starts after the last one found. */
static struct cell find_cell(struct rows *rows, const char *name)
{
    REQUIRE(rows->current >= 0 && rows->current < rows->count);
    int count = PQnfields(rows->result), column = rows->next_column % count;
    for (int tried = 1; strcmp(PQfname(rows->result, column), name) != 0; tried++) {
        REQUIRE(tried < count);
        column = (column + 1) % count;
    }
    rows->next_column = column + 1;
    bool is_null = PQgetisnull(rows->result, rows->current, column);
    return (struct cell){PQftype(rows->result, column),
                         is_null ? NULL : PQgetvalue(rows->result, rows->current, column)};
}

static int64_t cell_int(struct cell cell)
{
    uint64_t bits = 0;
    if (!cell.bytes)
        return ABSENT;
    memcpy(&bits, cell.bytes, cell.type == TYPE_INT4 ? 4 : 8);
    return (int64_t)be64toh(bits) >> (cell.type == TYPE_INT4 ? 32 : 0);
}

static int64_t cell_time(struct cell cell)
{
    return cell.bytes ? (cell_int(cell) + YEAR_2000_MS * 1000) / 1000 : ABSENT;
}

static struct id cell_id(struct cell cell)
{
    struct id id = NO_ID;
    if (cell.bytes)
        memcpy(id.bytes, cell.bytes, sizeof id.bytes);
    return id;
}

static const char *cell_text(struct cell cell)
{
    return cell.bytes && cell.type == TYPE_JSONB ? cell.bytes + 1 : cell.bytes; /* past a version byte */
}

static struct cell typed_cell(struct rows *rows, const char *column, enum type type, enum type other_type)
{
    struct cell cell = find_cell(rows, column);
    REQUIRE(cell.type == type || cell.type == other_type);
    return cell;
}

int64_t row_int(struct rows *rows, const char *column)
{
    return cell_int(typed_cell(rows, column, TYPE_INT8, TYPE_INT4));
}

bool row_bool(struct rows *rows, const char *column)
{
    struct cell cell = typed_cell(rows, column, TYPE_BOOL, TYPE_BOOL);
    return cell.bytes && *cell.bytes;
}

struct id row_id(struct rows *rows, const char *column)
{
    return cell_id(typed_cell(rows, column, TYPE_UUID, TYPE_UUID));
}

int64_t row_time(struct rows *rows, const char *column)
{
    return cell_time(typed_cell(rows, column, TYPE_TIME, TYPE_TIME));
}

const char *row_text(struct rows *rows, const char *column)
{
    return cell_text(find_cell(rows, column));
}

int row_choice(struct rows *rows, const char *column, const char *const *words)
{
    int index = word_index(words, row_text(rows, column));
    REQUIRE(index >= 0);
    return index;
}

static void emit_cell(struct buffer *out, const char *key, struct cell cell)
{
    if (!cell.bytes || cell.type == TYPE_JSON || cell.type == TYPE_JSONB) {
        emit_json(out, key, cell_text(cell));
    } else if (cell.type == TYPE_INT8 || cell.type == TYPE_INT4) {
        emit_int(out, key, cell_int(cell));
    } else if (cell.type == TYPE_BOOL) {
        emit_bool(out, key, *cell.bytes);
    } else if (cell.type == TYPE_TIME) {
        emit_time(out, key, cell_time(cell));
    } else if (cell.type == TYPE_UUID) {
        emit_id(out, key, cell_id(cell));
    } else {
        REQUIRE(cell.type == TYPE_TEXT);
        emit_text(out, key, cell.bytes);
    }
}

void emit_row_members(struct buffer *out, struct rows *rows)
{
    for (int column = 0; column < PQnfields(rows->result); column++) {
        const char *name = PQfname(rows->result, column);
        emit_cell(out, name, find_cell(rows, name));
    }
}

void emit_row(struct buffer *out, const char *key, struct rows *rows)
{
    emit_object(out, key);
    emit_row_members(out, rows);
    emit_object_end(out);
}

size_t rows_column_count(struct rows *rows)
{
    rows_count(rows);
    return (size_t)PQnfields(rows->result);
}

const char *rows_column_name(struct rows *rows, size_t index)
{
    return PQfname(rows->result, (int)index);
}

const char *row_printed(struct rows *rows, const char *column)
{
    struct cell cell = find_cell(rows, column);
    if (!cell.bytes || cell.type == TYPE_TEXT)
        return cell.bytes;
    struct buffer json = {.arena = rows->connection->arena};
    emit_cell(&json, NULL, cell);
    bool is_quoted = json.data[0] == '"';
    json.size -= is_quoted;
    return buffer_text(&json) + is_quoted;
}
