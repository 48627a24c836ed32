/* Input is described by tables and walked by one parser. The same tables check JSON bodies, query strings
 * and settings, and they write the OpenAPI document. Nothing is truncated or dropped: what does not fit is
 * refused by name. */
#pragma once

#include "shopd/core/json.h"
#include "shopd/core/problem.h"

/* The C type of each destination, and what it holds when the field is absent or null. */
enum field_type {
    FIELD_INT,    /* int64_t from min to max; ABSENT */
    FIELD_BOOL,   /* bool; false */
    FIELD_TEXT,   /* const char * of min to max characters; NULL */
    FIELD_CHOICE, /* const char *, one of `choices`; NULL */
    FIELD_ID,     /* struct id; NO_ID */
    FIELD_TIME,   /* int64_t; ABSENT */
    FIELD_LABELS, /* const char *: as JSON, an object of up to max texts; NULL */
    FIELD_OBJECT, /* a pointer to a record as `shape` says; NULL */
    FIELD_LIST,   /* struct items of min to max entries, each as `shape` says; empty, with NULL `first` */
};

struct items {
    void *first;
    size_t count;
};

#define ITEMS_EACH(type, item, items) \
    for (type *item = (items).first; item && item < (type *)(items).first + (items).count; item++)

struct field {
    const char *name; /* "" for the only field of a shape that is a bare value */
    size_t offset;
    enum field_type type;
    bool required;
    int64_t min, max;
    const char *fallback; /* the default, as it would stand in a query string */
    const char *const *choices;
    const struct shape *shape;
    const char *(*check)(const char *text); /* a further rule on a text: returns what is wrong, or NULL */
    const char *about;
};

struct shape {
    size_t size;
    const struct field *fields; /* ends with a NULL name */
};

/* A field named as its member: {MEMBER(struct purchase, quantity), FIELD_INT, .min = 1, .max = 9}. */
#define MEMBER(type, member) #member, offsetof(type, member)
#define SHAPE(type, ...) \
    { \
        sizeof(type), (const struct field[]) \
        { \
            __VA_ARGS__, \
            { \
                0 \
            } \
        } \
    }

/* The three parsers fill `out`, which has shape->size zeroed bytes. Results live in the arena. */

/* An empty text counts as {}. `canonical`, unless NULL, gets a text that equal bodies share. */
const struct problem *fields_from_json(struct arena *arena, const struct shape *shape, const char *json,
                                       size_t size, void *out, const char **canonical);

/* For flat shapes whose values are all texts. `look_up` returns NULL for a name that is absent. */
const struct problem *fields_from_texts(struct arena *arena, const struct shape *shape,
                                        const char *(*look_up)(void *source, const char *name), void *source,
                                        void *out);

const struct problem *field_from_value(struct arena *arena, const struct field *field, json_t *value,
                                       void *out);

const struct field *shape_field(const struct shape *shape, const char *name);

/* The way back: a record's fields as JSON members, or one of them as a text of JSON. */
void emit_fields(struct buffer *out, const struct shape *shape, const void *record);
const char *field_json(struct arena *arena, const struct field *field, const void *record);

/* Rules for `check`. */
const char *check_one_line(const char *text);
const char *check_code(const char *text); /* one line, with no space at either end */
const char *check_web_url(const char *text);

json_t *field_schema(const struct field *field); /* JSON Schema; the caller owns the reference */
json_t *shape_schema(const struct shape *shape);
