/* A time that is accepted is written and read back as the same instant. */
#include "fuzz.h"
#include "shopd/core/clock.h"

void fuzz(struct arena *arena, char *text, size_t size)
{
    (void)size;
    int64_t time_ms, again_ms;
    if (!time_parse(text, &time_ms))
        return;
    char *written = arena_alloc(arena, TIME_TEXT_LENGTH + 1);
    time_format(time_ms, written);
    REQUIRE(time_parse(written, &again_ms) && again_ms == time_ms);

    /* In UTC it is the day and the time that were sent, not a neighbour that they were rounded to. */
    if (strpbrk(text, "Zz") && strncmp(text + 17, "60", 2) != 0)
        REQUIRE(strncasecmp(text, written, strlen("2027-01-02T15:04:05")) == 0);
}
