/* A bounded pool of threads for straight-line code that waits on another server. Each outside service has a
 * crew of its own, so one that hangs holds up nothing else. Threads are made as they are needed. */
#pragma once

#include "shopd/core/base.h"

struct mission {
    void (*run)(struct mission *mission); /* may free it */
    struct mission *prev, *next;          /* the crew's own */
};

struct crew *crew_start(const char *name, size_t threads_max);
bool crew_take(struct crew *crew, struct mission *mission); /* false if too many are waiting */
size_t crew_room(struct crew *crew);                        /* how many more could start at once */

/* Runs what is waiting, then ends the threads. Missions that wait on a server are cut short. */
void crew_stop(struct crew *crew);
bool crew_is_stopping(void); /* the calling thread's, if it is in one */
