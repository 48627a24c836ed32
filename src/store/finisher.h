/* What follows a batch's transaction: its after-commit calls, each job's `done`, and the calls that could
 * wait. */
#pragma once

#include "shopd/store/lane.h"

struct finished {
    struct aftermath aftermath; /* whose arena holds this */
    struct finished *prev, *next;
    size_t count;
    struct job *jobs[];
};

struct finished *finished_new(struct aftermath aftermath, size_t jobs_max);

struct finisher *finisher_start(const char *name);
void finisher_take(struct finisher *finisher, struct finished *batch); /* with no finisher, does it at once */
void finisher_stop(struct finisher *finisher);
