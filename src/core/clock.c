#include "shopd/core/clock.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define YEAR_10000_MS INT64_C(253402300800000)

static int64_t read_us(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND_MS * MILLISECOND_US + now.tv_nsec / 1000;
}

int64_t clock_now_ms(void)
{
    return read_us(CLOCK_REALTIME) / MILLISECOND_US;
}

int64_t clock_steady_ms(void)
{
    return clock_steady_us() / MILLISECOND_US;
}

int64_t clock_steady_us(void)
{
    return read_us(CLOCK_MONOTONIC);
}

void clock_sleep_ms(int64_t duration_ms)
{
    nanosleep(&(struct timespec){duration_ms / SECOND_MS, duration_ms % SECOND_MS * 1000000}, NULL);
}

void time_format(int64_t time_ms, char text[TIME_TEXT_LENGTH])
{
    /* gmtime_r takes a process-wide lock, and a burst of replies shares the same few seconds. */
    static _Thread_local struct {
        time_t second;
        char text[TIME_TEXT_LENGTH + 1];
    } recent[61];
    time_t second = time_ms / SECOND_MS;
    size_t slot = (size_t)second % COUNT_OF(recent);
    if (recent[slot].second != second || !recent[slot].text[0]) {
        struct tm parts;
        strftime(recent[slot].text, sizeof recent[slot].text, "%FT%T.000Z", gmtime_r(&second, &parts));
        recent[slot].second = second;
    }
    memcpy(text, recent[slot].text, TIME_TEXT_LENGTH);
    char *digit = text + TIME_TEXT_LENGTH - 2;
    for (int64_t rest = time_ms % SECOND_MS; rest > 0; rest /= 10)
        *digit-- = (char)('0' + rest % 10);
}

/* strptime also takes "2027-1-2" and stray spaces, so the shape is checked first. 0 stands for a digit. */
static bool has_shape(const char *text, const char *shape)
{
    for (; *shape; text++, shape++)
        if (*shape == '0' ? !isdigit((unsigned char)*text) : toupper((unsigned char)*text) != *shape)
            return false;
    return true;
}

static bool parse_offset(const char *text, int64_t *offset_ms)
{
    *offset_ms = 0;
    if (has_shape(text, "Z"))
        return text[1] == '\0';
    struct tm parts = {0};
    if (!(has_shape(text, "+00:00") || has_shape(text, "-00:00")) || text[6] ||
        strptime(text + 1, "%H:%M", &parts) != text + 6)
        return false;
    *offset_ms = (parts.tm_hour * HOUR_MS + parts.tm_min * MINUTE_MS) * (text[0] == '-' ? -1 : 1);
    return true;
}

bool time_parse(const char *text, int64_t *time_ms)
{
    struct tm parts = {0};
    if (!has_shape(text, "0000-00-00T00:00:00") || strptime(text, "%F", &parts) != text + 10 ||
        strptime(text + 11, "%T", &parts) != text + 19 || parts.tm_sec > 60) /* strptime takes 61 */
        return false;
    int day = parts.tm_mday;
    int64_t local_ms = timegm(&parts) * SECOND_MS, offset_ms;
    if (parts.tm_mday != day) /* timegm turns 30 February into March */
        return false;
    text += 19;
    if (has_shape(text, ".0"))
        for (int scale = 100; isdigit((unsigned char)*++text); scale /= 10)
            local_ms += (int64_t)(*text - '0') * scale;
    if (!parse_offset(text, &offset_ms))
        return false;
    *time_ms = local_ms - offset_ms;
    return *time_ms >= 0 && *time_ms < YEAR_10000_MS;
}

bool timestamp_is_fresh(const char *seconds)
{
    size_t digits = seconds ? strspn(seconds, "0123456789") : 0;
    return digits && digits <= 12 && !seconds[digits] &&
           llabs(strtoll(seconds, NULL, 10) * SECOND_MS - clock_now_ms()) < 5 * MINUTE_MS;
}
