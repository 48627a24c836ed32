/* What the watchdog goes by. Each vital thread says when it will next be heard from. */
#pragma once

#include "shopd/core/clock.h"

/* For a step that waits on a store. Such waits time out well within this, so an outage is not a hang. */
#define PULSE_STORE_MS (2 * MINUTE_MS)

void pulse_beat(const char *thread_name, int64_t next_within_ms);
void pulse_rest(void); /* the thread waits for work, or ends */

const char *pulse_find_overdue(void); /* the name of a thread that is late, or NULL */
