#include "shopd/core/fields.h"

#include "shopd/core/clock.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

enum { LABEL_CHARACTERS_MAX = 500 };

/* Where a value sits. It becomes text only when something is wrong. */
struct path {
    const struct path *parent;
    const char *name; /* NULL for an entry of a list */
    size_t index;
};

struct parser {
    struct arena *arena;
    bool integers_are_reals;
};

static const char *path_text(struct arena *arena, const struct path *path)
{
    if (!path)
        return "";
    const char *parent = path_text(arena, path->parent);
    if (!path->name)
        return arena_format(arena, "%s[%zu]", parent, path->index);
    return arena_format(arena, "%s%s%s", parent, *parent && *path->name ? "." : "", path->name);
}

static const struct problem *refuse(const struct parser *parser, const struct path *path, const char *rule)
{
    const char *field = path_text(parser->arena, path);
    return problem_at(parser->arena, &ERR_INVALID_FIELD, field, "%s %s", *field ? field : "the body", rule);
}

static const char *range_rule(struct arena *arena, const struct field *field, const char *what,
                              const char *unit)
{
    return arena_format(arena, "must be %s %" PRId64 " to %" PRId64 "%s", what, field->min, field->max, unit);
}

static int64_t count_characters(const char *text)
{
    int64_t count = 0;
    for (; *text; text++)
        count += (*text & 0xc0) != 0x80;
    return count;
}

/* The read_ functions return the rule that the value breaks, or NULL. */

static const char *read_int(const struct parser *parser, const struct field *field, const json_t *value,
                            int64_t *out)
{
    bool is_integer = parser->integers_are_reals ? json_is_real(value) : json_is_integer(value);
    double number = json_number_value(value); /* exact, as every bound is below 2^53 */
    if (!is_integer || number < (double)field->min || number > (double)field->max)
        return range_rule(parser->arena, field, "a whole number from", "");
    *out = (int64_t)number;
    return NULL;
}

static const char *read_text(struct arena *arena, const struct field *field, const char *text,
                             const char **out)
{
    int64_t length = text ? count_characters(text) : -1;
    if (length < field->min || length > field->max)
        return range_rule(arena, field, "a text of", " characters");
    *out = text;
    return field->check ? field->check(text) : NULL;
}

static const char *read_choice(struct arena *arena, const struct field *field, const char *text,
                               const char **out)
{
    int index = text ? word_index(field->choices, text) : -1;
    if (index >= 0) {
        *out = field->choices[index];
        return NULL;
    }
    const char *rule = arena_format(arena, "must be one of: %s", field->choices[0]);
    for (const char *const *choice = field->choices + 1; *choice; choice++)
        rule = arena_format(arena, "%s, %s", rule, *choice);
    return rule;
}

static const char *read_labels(struct arena *arena, const struct field *field, json_t *value,
                               const char **out)
{
    bool valid = json_is_object(value) && (int64_t)json_object_size(value) <= field->max;
    for (void *entry = json_object_iter(value); valid && entry; entry = json_object_iter_next(value, entry)) {
        const char *name = json_object_iter_key(entry),
                   *text = json_string_value(json_object_iter_value(entry));
        valid =
            *name && text && larger(count_characters(name), count_characters(text)) <= LABEL_CHARACTERS_MAX;
    }
    if (!valid)
        return arena_format(arena,
                            "must be an object of at most %" PRId64 " named texts, each within %d characters",
                            field->max, LABEL_CHARACTERS_MAX);
    *out = json_canonical(arena, value);
    return NULL;
}

static const char *read_scalar(const struct parser *parser, const struct field *field, json_t *value,
                               void *out)
{
    const char *text = json_string_value(value);
    switch (field->type) {
    case FIELD_INT:
        return read_int(parser, field, value, out);
    case FIELD_BOOL:
        *(bool *)out = json_is_true(value);
        return json_is_boolean(value) ? NULL : "must be true or false";
    case FIELD_TEXT:
        return read_text(parser->arena, field, text, out);
    case FIELD_CHOICE:
        return read_choice(parser->arena, field, text, out);
    case FIELD_ID:
        return text && id_parse(text, strlen(text), out) ? NULL : "must be an id that the shop gave out";
    case FIELD_TIME:
        return text && time_parse(text, out) ? NULL
                                             : "must be a time with an offset, such as 2027-01-02T15:04:05Z";
    case FIELD_LABELS:
        return read_labels(parser->arena, field, value, out);
    default:
        return "cannot be given here";
    }
}

static json_t *text_as_json(struct arena *arena, const struct field *field, const char *text)
{
    char *end;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (field->type == FIELD_INT && *text && !*end && !errno)
        return json_in_arena(arena, json_integer(number));
    if (field->type == FIELD_BOOL && (strcmp(text, "true") == 0 || strcmp(text, "false") == 0))
        return json_boolean(*text == 't');
    return json_in_arena(arena, json_string(text));
}

static const struct problem *read_shape(const struct parser *parser, const struct shape *shape, json_t *value,
                                        const struct path *path, void *out);

static const struct problem *read_list(const struct parser *parser, const struct field *field, json_t *value,
                                       const struct path *path, struct items *out)
{
    size_t count = json_array_size(value), size = field->shape->size;
    if (!json_is_array(value) || (int64_t)count < field->min || (int64_t)count > field->max)
        return refuse(parser, path, range_rule(parser->arena, field, "a list of", " entries"));
    *out = (struct items){arena_alloc(parser->arena, count * size), count};
    const struct problem *problem = NULL;
    for (size_t i = 0; i < count && !problem; i++)
        problem = read_shape(parser, field->shape, json_array_get(value, i), &(struct path){path, NULL, i},
                             (char *)out->first + i * size);
    return problem;
}

static const struct problem *read_field(const struct parser *parser, const struct field *field, json_t *value,
                                        const struct path *parent, void *record)
{
    struct path path = {parent, field->name, 0};
    void *out = (char *)record + field->offset;
    const char *broken_rule = NULL;
    if (value && !json_is_null(value)) {
        if (field->type == FIELD_LIST)
            return read_list(parser, field, value, &path, out);
        if (field->type == FIELD_OBJECT)
            return read_shape(parser, field->shape, value, &path,
                              *(void **)out = arena_alloc(parser->arena, field->shape->size));
        broken_rule = read_scalar(parser, field, value, out);
    } else if (field->required) {
        broken_rule = "is required";
    } else if (field->fallback) {
        broken_rule = read_scalar(&(struct parser){.arena = parser->arena}, field,
                                  text_as_json(parser->arena, field, field->fallback), out);
    } else if (field->type == FIELD_INT || field->type == FIELD_TIME) {
        *(int64_t *)out = ABSENT;
    }
    return broken_rule ? refuse(parser, &path, broken_rule) : NULL;
}

const struct field *shape_field(const struct shape *shape, const char *name)
{
    for (const struct field *field = shape->fields; field->name; field++)
        if (strcmp(field->name, name) == 0)
            return field;
    return NULL;
}

static const struct problem *read_shape(const struct parser *parser, const struct shape *shape, json_t *value,
                                        const struct path *path, void *out)
{
    if (shape_field(shape, ""))
        return read_field(parser, shape->fields, value, path, out);
    if (value && !json_is_object(value))
        return refuse(parser, path, "must be an object");
    for (void *entry = json_object_iter(value); entry; entry = json_object_iter_next(value, entry))
        if (!shape_field(shape, json_object_iter_key(entry)))
            return refuse(parser, &(struct path){path, json_object_iter_key(entry), 0},
                          "is not a known field");
    const struct problem *problem = NULL;
    for (const struct field *field = shape->fields; field->name && !problem; field++)
        problem = read_field(parser, field, json_object_get(value, field->name), path, out);
    return problem;
}

static json_t *without_nulls(json_t *value)
{
    const char *name;
    json_t *member;
    void *next;
    json_object_foreach_safe (value, next, name, member)
        if (json_is_null(without_nulls(member)))
            json_object_del(value, name);
    for (size_t i = 0; i < json_array_size(value); i++)
        without_nulls(json_array_get(value, i));
    return value;
}

const struct problem *fields_from_json(struct arena *arena, const struct shape *shape, const char *json,
                                       size_t size, void *out, const char **canonical)
{
    const size_t flags = JSON_REJECT_DUPLICATES | JSON_DECODE_ANY;
    struct parser parser = {.arena = arena};
    json_error_t error;
    json_t *value = size ? json_loadb(json, size, flags, &error) : NULL;
    if (size && !value && json_error_code(&error) == json_error_numeric_overflow) {
        /* An integer past 64 bits is valid JSON and out of every range. Read as a real, it can be named. */
        parser.integers_are_reals = true;
        value = json_loadb(json, size, flags | JSON_DECODE_INT_AS_REAL, &error);
    }
    if (size && !value)
        return problem_at(arena, &ERR_INVALID_JSON, NULL, "line %d, column %d: %s", error.line, error.column,
                          error.text);
    const struct problem *problem = read_shape(&parser, shape, json_in_arena(arena, value), NULL, out);
    if (canonical && !problem)
        *canonical = value ? json_canonical(arena, without_nulls(value)) : "{}";
    return problem;
}

const struct problem *field_from_value(struct arena *arena, const struct field *field, json_t *value,
                                       void *out)
{
    return read_field(&(struct parser){.arena = arena}, field, value, NULL, out);
}

static const struct problem *field_from_text(struct arena *arena, const struct field *field, const char *text,
                                             void *out)
{
    struct parser parser = {.arena = arena};
    json_t *value = text ? text_as_json(arena, field, text) : NULL;
    if (text && !value)
        return refuse(&parser, &(struct path){.name = field->name}, "must be UTF-8");
    return read_field(&parser, field, value, NULL, out);
}

const struct problem *fields_from_texts(struct arena *arena, const struct shape *shape,
                                        const char *(*look_up)(void *source, const char *name), void *source,
                                        void *out)
{
    const struct problem *problem = NULL;
    for (const struct field *field = shape->fields; field->name && !problem; field++)
        problem = field_from_text(arena, field, look_up(source, field->name), out);
    return problem;
}
