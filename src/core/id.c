#include "shopd/core/id.h"

#include "shopd/core/crypto.h"

#include <stdio.h>
#include <time.h>
#include <uuid/uuid.h>

struct id id_first_at(int64_t time_ms)
{
    struct id id = NO_ID;
    id.bytes[sizeof id.bytes - 1] = 1; /* so that even the first moment's is not "none" */
    for (int i = 5; i >= 0; i--, time_ms >>= 8)
        id.bytes[i] = (unsigned char)time_ms;
    return id;
}

/* libuuid has no version 7 yet. */
struct id id_new_at(int64_t time_ms, size_t sequence)
{
    struct id id = id_first_at(time_ms);
    id.bytes[6] = (unsigned char)(0x70 | (sequence >> 8 & 0x0f));
    id.bytes[7] = (unsigned char)sequence;
    random_bytes(id.bytes + 8, 8);
    id.bytes[8] = (id.bytes[8] & 0x3f) | 0x80;
    return id;
}

/* The sequence is the fraction of the millisecond (RFC 9562, method 3), and one thread's ids always rise. */
struct id id_new(void)
{
    static _Thread_local int64_t ticks;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    ticks = larger(ticks + 1, now.tv_sec * 1000 * 4096 + now.tv_nsec * 4096 / 1000000);
    return id_new_at(ticks / 4096, (size_t)(ticks % 4096));
}

struct id_text id_format(struct id id)
{
    struct id_text formatted;
    uuid_unparse_lower(id.bytes, formatted.text);
    return formatted;
}

bool id_parse(const char *text, size_t length, struct id *id)
{
    return length == ID_TEXT_LENGTH && uuid_parse_range(text, text + length, id->bytes) == 0 &&
           id_is_set(*id);
}

struct id_text id_digits(struct id id)
{
    struct id_text dashed = id_format(id), digits = {""};
    for (size_t from = 0, to = 0; from < ID_TEXT_LENGTH; from++)
        if (dashed.text[from] != '-')
            digits.text[to++] = dashed.text[from];
    return digits;
}

struct id id_from_digits(const char *text)
{
    struct id id;
    struct id_text dashed;
    if (!text || strnlen(text, ID_DIGITS) < ID_DIGITS)
        return NO_ID;
    snprintf(dashed.text, sizeof dashed.text, "%.8s-%.4s-%.4s-%.4s-%.12s", text, text + 8, text + 12,
             text + 16, text + 20);
    return id_parse(dashed.text, ID_TEXT_LENGTH, &id) ? id : NO_ID;
}
