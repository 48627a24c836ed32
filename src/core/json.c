#include "shopd/core/json.h"

#include "shopd/core/clock.h"

#include <stdlib.h>

/* Writes the comma and the key, and returns room for a value of `value_size` bytes. */
static char *begin_value(struct buffer *out, const char *key, size_t value_size)
{
    bool follows_value = out->size && out->data[out->size - 1] != '{' && out->data[out->size - 1] != '[';
    size_t key_length = key ? strlen(key) : 0;
    char *next = buffer_extend(out, follows_value + (key ? key_length + 3 : 0) + value_size);
    if (follows_value)
        *next++ = ',';
    if (key) {
        *next++ = '"';
        next = mempcpy(mempcpy(next, key, key_length), "\":", 2);
    }
    return next;
}

static char *begin_quoted(struct buffer *out, const char *key, size_t length)
{
    char *value = begin_value(out, key, length + 2);
    value[0] = value[length + 1] = '"';
    return value + 1;
}

void emit_object(struct buffer *out, const char *key)
{
    *begin_value(out, key, 1) = '{';
}

void emit_object_end(struct buffer *out)
{
    *buffer_extend(out, 1) = '}';
}

void emit_array(struct buffer *out, const char *key)
{
    *begin_value(out, key, 1) = '[';
}

void emit_array_end(struct buffer *out)
{
    *buffer_extend(out, 1) = ']';
}

void emit_json(struct buffer *out, const char *key, const char *json)
{
    if (!json)
        json = "null";
    size_t length = strlen(json);
    memcpy(begin_value(out, key, length), json, length);
}

static int append(const char *bytes, size_t size, void *out)
{
    buffer_add(out, bytes, size);
    return 0;
}

void emit_text(struct buffer *out, const char *key, const char *text)
{
    json_t *string = text ? json_string(text) : NULL;
    if (!string) {
        emit_word(out, key, text ? "(not UTF-8)" : NULL);
        return;
    }
    begin_value(out, key, 0);
    json_dump_callback(string, append, out, JSON_ENCODE_ANY);
    json_decref(string);
}

void emit_word(struct buffer *out, const char *key, const char *word)
{
    if (!word) {
        emit_json(out, key, NULL);
        return;
    }
    size_t length = strlen(word);
    memcpy(begin_quoted(out, key, length), word, length);
}

void emit_int(struct buffer *out, const char *key, int64_t value)
{
    if (value == ABSENT) {
        emit_json(out, key, NULL);
        return;
    }
    char digits[24] = "", *first = digits + sizeof digits - 1;
    int64_t rest = llabs(value);
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (value < 0)
        *--first = '-';
    emit_json(out, key, first);
}

void emit_bool(struct buffer *out, const char *key, bool value)
{
    emit_json(out, key, value ? "true" : "false");
}

void emit_id(struct buffer *out, const char *key, struct id id)
{
    emit_word(out, key, id_is_set(id) ? id_format(id).text : NULL);
}

void emit_time(struct buffer *out, const char *key, int64_t time_ms)
{
    if (time_ms == ABSENT)
        emit_json(out, key, NULL);
    else
        time_format(time_ms, begin_quoted(out, key, TIME_TEXT_LENGTH));
}

static void release(void *value)
{
    json_decref(value);
}

json_t *json_in_arena(struct arena *arena, json_t *value)
{
    arena_on_free(arena, release, value);
    return value;
}

json_t *json_parse_own(struct arena *arena, const char *json)
{
    json_t *value = json_loads(json, 0, NULL);
    REQUIRE(value);
    return json_in_arena(arena, value);
}

struct id json_id_value(const json_t *value)
{
    struct id id;
    return id_parse(json_string_value(value), json_string_length(value), &id) ? id : NO_ID;
}

const char *json_canonical(struct arena *arena, const json_t *value)
{
    struct buffer out = {.arena = arena};
    json_dump_callback(value, append, &out, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY);
    return buffer_text(&out);
}

const char *json_text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

int64_t json_int_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return json_is_integer(value) ? json_integer_value(value) : ABSENT;
}

bool json_text_is(const json_t *object, const char *key, const char *expected)
{
    const char *text = json_text_at(object, key);
    return text && expected && strcmp(text, expected) == 0;
}
