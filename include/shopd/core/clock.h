/* Times are milliseconds since 1970 in UTC, or ABSENT. */
#pragma once

#include "shopd/core/base.h"

#define MILLISECOND_US INT64_C(1000)
#define SECOND_MS INT64_C(1000)
#define MINUTE_MS (60 * SECOND_MS)
#define HOUR_MS (60 * MINUTE_MS)
#define DAY_MS (24 * HOUR_MS)

enum { TIME_TEXT_LENGTH = sizeof "2027-01-02T15:04:05.000Z" - 1 };

int64_t clock_now_ms(void);
int64_t clock_steady_ms(void); /* never steps; only differences mean anything */
int64_t clock_steady_us(void);
void clock_sleep_ms(int64_t duration_ms);

void time_format(int64_t time_ms, char text[TIME_TEXT_LENGTH]); /* adds no NUL */

/* RFC 3339 with an offset, from 1970 to 9999. Digits past the millisecond are dropped. */
bool time_parse(const char *text, int64_t *time_ms);

/* Of a signed message: false if it is five minutes or more from now, not a number of seconds, or NULL. */
bool timestamp_is_fresh(const char *seconds);
