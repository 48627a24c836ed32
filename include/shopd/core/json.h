/* jansson parses all JSON and escapes all text. Replies are laid out straight into a buffer, since a tree
 * per reply costs about as much as committing the order that it describes.
 *
 * `key` is a literal that needs no escaping, or NULL inside an array. Commas place themselves.
 * NULL, ABSENT and NO_ID become null. */
#pragma once

#include "shopd/core/collections.h"
#include "shopd/core/id.h"

#include <jansson.h>

void emit_object(struct buffer *out, const char *key);
void emit_object_end(struct buffer *out);
void emit_array(struct buffer *out, const char *key);
void emit_array_end(struct buffer *out);

void emit_text(struct buffer *out, const char *key, const char *text);
void emit_word(struct buffer *out, const char *key, const char *word); /* ours, so it needs no escaping */
void emit_json(struct buffer *out, const char *key, const char *json); /* a finished value, or members */
void emit_int(struct buffer *out, const char *key, int64_t value);
void emit_bool(struct buffer *out, const char *key, bool value);
void emit_id(struct buffer *out, const char *key, struct id id);
void emit_time(struct buffer *out, const char *key, int64_t time_ms);

/* Hands a reference to the arena. */
json_t *json_in_arena(struct arena *arena, json_t *value);

/* For JSON that shopd wrote itself. */
json_t *json_parse_own(struct arena *arena, const char *json);
/* An object's member, for JSON from outside: NULL or ABSENT unless it is there and of this type. */
const char *json_text_at(const json_t *object, const char *key);
int64_t json_int_at(const json_t *object, const char *key);
bool json_text_is(const json_t *object, const char *key, const char *expected);

struct id json_id_value(const json_t *value);

const char *json_canonical(struct arena *arena, const json_t *value); /* compact, keys sorted */
