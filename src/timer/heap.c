#include "shopd/timer/heap.h"

#include <stdlib.h>

#define HASH_FUNCTION(key, size, hash) ((hash) = id_hash(*(const struct id *)(key)))
/* Most look-ups are for a new timer. The filter answers those without a walk through cold memory. */
#define HASH_BLOOM 22
#include <uthash.h>

struct heap_node {
    struct timer timer;
    size_t position;
    UT_hash_handle hh;
};

static struct heap_node *find(const struct heap *heap, struct id id)
{
    struct heap_node *node;
    HASH_FIND(hh, heap->by_id, &id, sizeof id, node);
    return node;
}

static void put(struct heap *heap, struct heap_node *node, size_t position)
{
    heap->nodes[position] = node;
    node->position = position;
}

static int64_t due_at(const struct heap *heap, size_t position)
{
    return heap->nodes[position]->timer.due_ms;
}

/* Puts `node` where it belongs, starting from a gap at `position`. */
static void sift(struct heap *heap, struct heap_node *node, size_t position)
{
    for (size_t parent; position && due_at(heap, parent = (position - 1) / 2) > node->timer.due_ms;
         position = parent)
        put(heap, heap->nodes[parent], position);
    for (size_t child; (child = 2 * position + 1) < heap->count; position = child) {
        if (child + 1 < heap->count && due_at(heap, child + 1) < due_at(heap, child))
            child++;
        if (due_at(heap, child) >= node->timer.due_ms)
            break;
        put(heap, heap->nodes[child], position);
    }
    put(heap, node, position);
}

void heap_set(struct heap *heap, struct timer timer)
{
    struct heap_node *node = find(heap, timer.id);
    if (!node) {
        if (heap->count == heap->capacity) {
            heap->capacity = heap->capacity ? heap->capacity * 2 : 256;
            heap->nodes = reallocate(heap->nodes, heap->capacity * sizeof(struct heap_node *));
        }
        node = allocate(sizeof *node);
        node->timer.id = timer.id;
        node->position = heap->count++;
        HASH_ADD(hh, heap->by_id, timer.id, sizeof timer.id, node);
    }
    node->timer = timer;
    sift(heap, node, node->position);
}

bool heap_has(const struct heap *heap, struct id id)
{
    return find(heap, id);
}

void heap_remove(struct heap *heap, struct id id)
{
    struct heap_node *node = find(heap, id);
    if (!node)
        return;
    struct heap_node *last = heap->nodes[--heap->count];
    if (last != node)
        sift(heap, last, node->position);
    HASH_DEL(heap->by_id, node);
    free(node);
}

const struct timer *heap_first(const struct heap *heap)
{
    return heap->count ? &heap->nodes[0]->timer : NULL;
}

void heap_clear(struct heap *heap)
{
    HASH_CLEAR(hh, heap->by_id);
    for (size_t i = 0; i < heap->count; i++)
        free(heap->nodes[i]);
    free(heap->nodes);
    *heap = (struct heap){0};
}
