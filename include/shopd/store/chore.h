/* Work that repeats on a thread and a connection of its own. The first round is over when
 * chore_start returns, and a failed one is left to the next. */
#pragma once

#include "shopd/store/db.h"

struct chore *chore_start(const char *name, const char *postgres_url, int64_t period_ms, db_work *work,
                          void *context);
void chore_wake(struct chore *chore);
void chore_stop(struct chore *chore);
void chore_finish(struct chore *chore, db_work *last_work, void *context); /* stops it, and does that */
