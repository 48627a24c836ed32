/* A byte buffer, a list and a map that live in an arena. `{.arena = arena}` makes an empty one. */
#pragma once

#include "shopd/core/arena.h"

#include <string.h>

struct buffer {
    struct arena *arena;
    char *data;
    size_t size, capacity;
};

void buffer_grow(struct buffer *buffer, size_t more_bytes);
const char *buffer_text(struct buffer *buffer); /* NUL-terminated until the next addition */

/* Appends `size` bytes for the caller to fill. */
static inline char *buffer_extend(struct buffer *buffer, size_t size)
{
    if (buffer->capacity - buffer->size <= size)
        buffer_grow(buffer, size);
    buffer->size += size;
    return buffer->data + buffer->size - size;
}

static inline void buffer_add(struct buffer *buffer, const void *bytes, size_t size)
{
    memcpy(buffer_extend(buffer, size), bytes, size);
}

static inline void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

struct list {
    struct arena *arena;
    void **items; /* never NULL items */
    size_t count, capacity;
};

struct list *list_new(struct arena *arena);
void list_add(struct list *list, void *item);
void list_add_words(struct list *list, const char *text, const char *separators); /* copies; none is empty */

/* Also visits items that are added on the way. */
#define LIST_EACH(type, item, list) \
    for (size_t item##_index = 0, item##_once = 1; item##_once; item##_once = 0) \
        for (type * item; item##_index < (list)->count && (item = (list)->items[item##_index]); \
             item##_index++)

struct map {
    struct arena *arena;
    struct map_entry *entries;
};

void *map_get(const struct map *map, const void *key, size_t key_size);
void map_put(struct map *map, const void *key, size_t key_size, void *value); /* copies the key */

static inline void *map_get_text(const struct map *map, const char *key)
{
    return map_get(map, key, strlen(key));
}

static inline void map_put_text(struct map *map, const char *key, void *value)
{
    map_put(map, key, strlen(key), value);
}

/* In a map of lists: the list under `key`, which is made if need be. */
struct list *map_list(struct map *map, const char *key);
