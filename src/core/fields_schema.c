/* Says in JSON Schema what the field tables accept. */
#include "shopd/core/fields.h"

static json_t *choice_schema(const struct field *field)
{
    json_t *choices = json_array();
    for (const char *const *choice = field->choices; *choice; choice++)
        json_array_append_new(choices, json_string(*choice));
    return json_pack("{ss so}", "type", "string", "enum", choices);
}

static json_t *type_schema(const struct field *field)
{
    json_int_t min = field->min, max = field->max;
    switch (field->type) {
    case FIELD_INT:
        return json_pack("{ss sI sI}", "type", "integer", "minimum", min, "maximum", max);
    case FIELD_BOOL:
        return json_pack("{ss}", "type", "boolean");
    case FIELD_TEXT:
        return json_pack("{ss sI sI}", "type", "string", "minLength", min, "maxLength", max);
    case FIELD_CHOICE:
        return choice_schema(field);
    case FIELD_ID:
        return json_pack("{ss}", "type", "string");
    case FIELD_TIME:
        return json_pack("{ss ss}", "type", "string", "format", "date-time");
    case FIELD_LABELS:
        return json_pack("{ss sI s{ss}}", "type", "object", "maxProperties", max, "additionalProperties",
                         "type", "string");
    case FIELD_OBJECT:
        return shape_schema(field->shape);
    case FIELD_LIST:
        return json_pack("{ss sI sI so}", "type", "array", "minItems", min, "maxItems", max, "items",
                         shape_schema(field->shape));
    }
    return NULL;
}

json_t *field_schema(const struct field *field)
{
    json_t *schema = type_schema(field);
    if (field->about)
        json_object_set_new(schema, "description", json_string(field->about));
    if (field->fallback) {
        bool is_literal = field->type == FIELD_INT || field->type == FIELD_BOOL;
        json_object_set_new(schema, "default",
                            is_literal ? json_loads(field->fallback, JSON_DECODE_ANY, NULL)
                                       : json_string(field->fallback));
    }
    return schema;
}

json_t *shape_schema(const struct shape *shape)
{
    if (shape_field(shape, ""))
        return field_schema(shape->fields);
    json_t *properties = json_object(), *required = json_array();
    for (const struct field *field = shape->fields; field->name; field++) {
        json_object_set_new(properties, field->name, field_schema(field));
        if (field->required)
            json_array_append_new(required, json_string(field->name));
    }
    return json_pack("{ss so so sb}", "type", "object", "properties", properties, "required", required,
                     "additionalProperties", false);
}
