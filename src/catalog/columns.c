#include "columns.h"

#include "shopd/sheet/number.h"

#include <ctype.h>

const char *const COLUMNS[] = {"product_code",    "title",       "sku",        "price",      "stock",
                               "stock_at_export", "options",     "sku_status", "status",     "brand",
                               "category",        "description", "images",     "attributes", NULL};

bool is_product_column(enum column column)
{
    return column <= COLUMN_TITLE || column >= COLUMN_STATUS;
}

static char *trimmed(struct arena *arena, const char *text, size_t length)
{
    text = text_trim(text, &length);
    return arena_copy(arena, text, length);
}

/* "colour=black; size=M", or JSON. NULL if it is neither. */
static json_t *labels_from_cell(struct arena *arena, const char *cell)
{
    if (*cell == '{')
        return json_in_arena(arena, json_loads(cell, JSON_REJECT_DUPLICATES, NULL));
    json_t *labels = json_in_arena(arena, json_object());
    for (char *rest = arena_text(arena, cell), *pair; (pair = strsep(&rest, ";"));) {
        size_t name_length = strcspn(pair, "=");
        const char *name = trimmed(arena, pair, name_length), *value = pair + name_length + 1;
        if (!*name && !pair[name_length])
            continue;
        if (!pair[name_length] || json_object_get(labels, name))
            return NULL;
        json_object_set_new(labels, name, json_string(trimmed(arena, value, strlen(value))));
    }
    return labels;
}

/* As pairs, unless they would not read back the same. */
static const char *labels_to_cell(struct arena *arena, const char *json)
{
    json_t *labels = json_parse_own(arena, json), *value;
    struct buffer pairs = {.arena = arena};
    const char *name;
    json_object_foreach (labels, name, value)
        buffer_add_text(
            &pairs, arena_format(arena, "%s%s=%s", pairs.size ? "; " : "", name, json_string_value(value)));
    const char *cell = buffer_text(&pairs);
    return !check_one_line(cell) && json_equal(labels_from_cell(arena, cell), labels) ? cell : json;
}

static json_t *images_from_cell(struct arena *arena, const char *cell)
{
    json_t *images = json_in_arena(arena, json_array());
    struct list urls = {.arena = arena};
    list_add_words(&urls, cell, " \t\n");
    LIST_EACH (const char, url, &urls)
        json_array_append_new(images, json_string(url));
    return images;
}

static const char *images_to_cell(struct arena *arena, const char *json)
{
    json_t *images = json_parse_own(arena, json);
    struct buffer cell = {.arena = arena};
    for (size_t i = 0; i < json_array_size(images); i++) {
        buffer_add_text(&cell, i ? " " : "");
        buffer_add_text(&cell, json_string_value(json_array_get(images, i)));
    }
    return buffer_text(&cell);
}

const char *column_cell(struct arena *arena, struct rows *stored, enum column column, const char *currency)
{
    switch (column) {
    case COLUMN_PRICE:
        return number_format(arena, row_int(stored, "price"), currency_decimals(currency));
    case COLUMN_STOCK:
    case COLUMN_STOCK_AT_EXPORT:
        return row_printed(stored, "stock");
    case COLUMN_OPTIONS:
    case COLUMN_ATTRIBUTES:
        return labels_to_cell(arena, row_text(stored, COLUMNS[column]));
    case COLUMN_IMAGES:
        return images_to_cell(arena, row_text(stored, "images"));
    default:
        return row_text(stored, COLUMNS[column]);
    }
}

static json_t *cell_value(struct arena *arena, enum column column, const char *cell)
{
    if (column == COLUMN_OPTIONS || column == COLUMN_ATTRIBUTES)
        return labels_from_cell(arena, cell);
    if (column == COLUMN_IMAGES)
        return images_from_cell(arena, cell);
    char *text = arena_text(arena, cell);
    for (char *letter = text; *letter && (column == COLUMN_STATUS || column == COLUMN_SKU_STATUS); letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return json_in_arena(arena, json_string(text));
}

const char *column_read(struct arena *arena, enum column column, const char *cell, struct product *product,
                        struct sku *sku)
{
    const char *name = column == COLUMN_PRODUCT_CODE || column == COLUMN_SKU ? "code"
                       : column == COLUMN_SKU_STATUS                         ? "status"
                                                                             : COLUMNS[column];
    json_t *value = cell_value(arena, column, cell);
    if (!value)
        return "write it as in: colour=black; size=M";
    const struct problem *problem =
        is_product_column(column) ? field_from_value(arena, shape_field(&PRODUCT_EDIT, name), value, product)
                                  : field_from_value(arena, shape_field(&SKU_EDIT, name), value, sku);
    return problem ? problem->detail : NULL;
}

bool column_is_unchanged(struct arena *arena, struct rows *stored, enum column column, const char *cell)
{
    const char *text = row_text(stored, COLUMNS[column]);
    if (column == COLUMN_OPTIONS || column == COLUMN_ATTRIBUTES || column == COLUMN_IMAGES)
        return json_equal(cell_value(arena, column, cell), json_parse_own(arena, text));
    /* Reading a file trims its cells and unifies its line ends. */
    return strcmp(json_string_value(cell_value(arena, column, cell)), sheet_as_read(arena, text)) == 0;
}
