/* Memory that is released all at once. A request or a batch owns one arena, and one thread uses it at a
 * time. Values from other libraries join it through arena_on_free. */
#pragma once

#include "shopd/core/base.h"

#include <stdarg.h>

struct arena;

struct arena *arena_new(void);
void arena_clear(struct arena *arena); /* releases all that is in it */
void arena_free(struct arena *arena);

void *arena_alloc(struct arena *arena, size_t size);     /* zeroed */
void *arena_alloc_raw(struct arena *arena, size_t size); /* not zeroed */
#define ARENA_NEW(arena, type) ((type *)arena_alloc(arena, sizeof(type)))
#define ARENA_ARRAY(arena, type, count) ((type *)arena_alloc(arena, sizeof(type) * (count)))

char *arena_copy(struct arena *arena, const void *bytes, size_t size); /* adds a NUL */
char *arena_text(struct arena *arena, const char *text);               /* NULL stays NULL */
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_vformat(struct arena *arena, const char *format, va_list arguments);

void arena_on_free(struct arena *arena, void (*release)(void *), void *value);
