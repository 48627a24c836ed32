#include "shopd/core/collections.h"

/* uthash takes its tables from the arena of the `map` in scope. */
#define uthash_malloc(size) arena_alloc_raw(map->arena, size)
#define uthash_free(pointer, size) ((void)0)
#include <uthash.h>

enum { BUFFER_BYTES_MIN = 256, LIST_ITEMS_MIN = 8 };

static void *move_to_larger(struct arena *arena, const void *old, size_t used_bytes, size_t new_bytes)
{
    void *memory = arena_alloc_raw(arena, new_bytes);
    return old ? memcpy(memory, old, used_bytes) : memory;
}

void buffer_grow(struct buffer *buffer, size_t more_bytes)
{
    size_t needed = buffer->size + more_bytes + 1;
    buffer->capacity = buffer->capacity ? buffer->capacity * 4 : BUFFER_BYTES_MIN;
    if (buffer->capacity < needed)
        buffer->capacity = needed;
    buffer->data = move_to_larger(buffer->arena, buffer->data, buffer->size, buffer->capacity);
}

const char *buffer_text(struct buffer *buffer)
{
    *buffer_extend(buffer, 0) = '\0';
    return buffer->data;
}

struct list *list_new(struct arena *arena)
{
    struct list *list = ARENA_NEW(arena, struct list);
    list->arena = arena;
    return list;
}

void list_add(struct list *list, void *item)
{
    if (list->count == list->capacity) {
        list->capacity = list->capacity ? list->capacity * 2 : LIST_ITEMS_MIN;
        list->items =
            move_to_larger(list->arena, list->items, list->count * sizeof item, list->capacity * sizeof item);
    }
    list->items[list->count++] = item;
}

void list_add_words(struct list *list, const char *text, const char *separators)
{
    for (size_t length; (length = strcspn(text += strspn(text, separators), separators)); text += length)
        list_add(list, arena_copy(list->arena, text, length));
}

struct map_entry {
    UT_hash_handle hh;
    void *value;
    char key[];
};

static struct map_entry *find(const struct map *map, const void *key, size_t key_size)
{
    struct map_entry *entry;
    HASH_FIND(hh, map->entries, key, key_size, entry);
    return entry;
}

void *map_get(const struct map *map, const void *key, size_t key_size)
{
    struct map_entry *entry = find(map, key, key_size);
    return entry ? entry->value : NULL;
}

void map_put(struct map *map, const void *key, size_t key_size, void *value)
{
    struct map_entry *entry = find(map, key, key_size);
    if (!entry) {
        entry = arena_alloc_raw(map->arena, sizeof *entry + key_size);
        memcpy(entry->key, key, key_size);
        HASH_ADD_KEYPTR(hh, map->entries, entry->key, key_size, entry);
    }
    entry->value = value;
}

struct list *map_list(struct map *map, const char *key)
{
    struct list *list = map_get_text(map, key);
    if (!list)
        map_put_text(map, key, list = list_new(map->arena));
    return list;
}
