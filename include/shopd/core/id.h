/* Ids are version 7 UUIDs. They sort by time, so inserts land at the right edge of an index and an id
 * serves as a list's cursor. The all-zero id is "none": null in JSON and in SQL. */
#pragma once

#include "shopd/core/base.h"

#include <string.h>

enum { ID_TEXT_LENGTH = 36 };

struct id {
    unsigned char bytes[16];
};

struct id_text {
    char text[ID_TEXT_LENGTH + 1];
};

#define NO_ID ((struct id){{0}})

struct id id_new(void);
struct id id_new_at(int64_t time_ms, size_t sequence); /* by another clock; sorts by `sequence`, up to 4095 */
struct id id_first_at(int64_t time_ms);                /* sorts before every id made from then on */
struct id_text id_format(struct id id);
bool id_parse(const char *text, size_t length, struct id *id);

/* The same as 32 digits without dashes, for numbers that another system limits in length. */
enum { ID_DIGITS = 32 };
struct id_text id_digits(struct id id);

/* From the text's first 32 characters; NO_ID if they are no id, or it is NULL. */
struct id id_from_digits(const char *text);

static inline bool id_equal(struct id a, struct id b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/* An id ends in random bytes, which are a hash already. */
static inline unsigned id_hash(struct id id)
{
    unsigned hash;
    memcpy(&hash, id.bytes + sizeof id - sizeof hash, sizeof hash);
    return hash;
}

static inline bool id_is_set(struct id id)
{
    return !id_equal(id, NO_ID);
}
