/* Lanes, for a thread that may block and has no connection of its own, such as a crew's. The caller sleeps
 * meanwhile, so the work may copy its results into the caller's arena. A problem is copied there too. */
#pragma once

#include "shopd/store/lane.h"

const struct problem *lane_call(struct lane *lane, struct arena *arena, struct job *job);
const struct problem *workers_call(struct lane *workers, struct arena *arena, db_work *work, void *context);
