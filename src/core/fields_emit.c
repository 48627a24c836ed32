/* Writes records as JSON by their field tables. */
#include "shopd/core/fields.h"

static void emit_field(struct buffer *out, const char *key, const struct field *field, const void *record);

static void emit_record(struct buffer *out, const char *key, const struct shape *shape, const void *record)
{
    if (!record) {
        emit_json(out, key, NULL);
    } else if (shape_field(shape, "")) {
        emit_field(out, key, shape->fields, record);
    } else {
        emit_object(out, key);
        emit_fields(out, shape, record);
        emit_object_end(out);
    }
}

static void emit_list(struct buffer *out, const char *key, const struct shape *shape,
                      const struct items *items)
{
    emit_array(out, key);
    for (size_t i = 0; i < items->count; i++)
        emit_record(out, NULL, shape, (const char *)items->first + i * shape->size);
    emit_array_end(out);
}

static void emit_field(struct buffer *out, const char *key, const struct field *field, const void *record)
{
    const void *value = (const char *)record + field->offset;
    switch (field->type) {
    case FIELD_INT:
        emit_int(out, key, *(const int64_t *)value);
        break;
    case FIELD_BOOL:
        emit_bool(out, key, *(const bool *)value);
        break;
    case FIELD_TEXT:
    case FIELD_CHOICE:
        emit_text(out, key, *(const char *const *)value);
        break;
    case FIELD_ID:
        emit_id(out, key, *(const struct id *)value);
        break;
    case FIELD_TIME:
        emit_time(out, key, *(const int64_t *)value);
        break;
    case FIELD_LABELS:
        emit_json(out, key, *(const char *const *)value);
        break;
    case FIELD_OBJECT:
        emit_record(out, key, field->shape, *(const void *const *)value);
        break;
    case FIELD_LIST:
        emit_list(out, key, field->shape, value);
        break;
    }
}

void emit_fields(struct buffer *out, const struct shape *shape, const void *record)
{
    for (const struct field *field = shape->fields; field->name; field++)
        emit_field(out, field->name, field, record);
}

const char *field_json(struct arena *arena, const struct field *field, const void *record)
{
    struct buffer out = {.arena = arena};
    emit_field(&out, NULL, field, record);
    return buffer_text(&out);
}
