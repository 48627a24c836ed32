#include "shopd/core/crew.h"

#include "shopd/core/clock.h"
#include "shopd/core/thread.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <utlist.h>

enum { WAITING_MAX = 1024 };

struct crew {
    const char *name;
    size_t threads_max;
    atomic_bool stopping;
    struct monitor monitor; /* guards the rest */
    struct mission *queue;
    size_t unfinished, thread_count;
    pthread_t threads[];
};

static _Thread_local const struct crew *own_crew;

static void *serve(void *argument)
{
    struct crew *crew = argument;
    own_crew = crew;
    monitor_enter(&crew->monitor);
    while (crew->queue || !crew->stopping) {
        struct mission *mission = crew->queue;
        if (!mission) {
            monitor_wait(&crew->monitor, HOUR_MS);
            continue;
        }
        DL_DELETE(crew->queue, mission);
        monitor_leave(&crew->monitor);
        mission->run(mission);
        monitor_enter(&crew->monitor);
        crew->unfinished--;
    }
    monitor_leave(&crew->monitor);
    return NULL;
}

struct crew *crew_start(const char *name, size_t threads_max)
{
    struct crew *crew = allocate(sizeof *crew + threads_max * sizeof(pthread_t));
    *crew = (struct crew){name, threads_max, .monitor = MONITOR_NEW};
    return crew;
}

bool crew_take(struct crew *crew, struct mission *mission)
{
    monitor_enter(&crew->monitor);
    bool taken = crew->unfinished < crew->threads_max + WAITING_MAX;
    if (taken) {
        DL_APPEND(crew->queue, mission);
        if (++crew->unfinished > crew->thread_count && crew->thread_count < crew->threads_max)
            crew->threads[crew->thread_count++] = thread_start(crew->name, serve, crew);
        monitor_wake_one(&crew->monitor);
    }
    monitor_leave(&crew->monitor);
    return taken;
}

size_t crew_room(struct crew *crew)
{
    monitor_enter(&crew->monitor);
    size_t room = crew->unfinished < crew->threads_max ? crew->threads_max - crew->unfinished : 0;
    monitor_leave(&crew->monitor);
    return room;
}

void crew_stop(struct crew *crew)
{
    monitor_enter(&crew->monitor);
    crew->stopping = true;
    monitor_wake_all(&crew->monitor);
    monitor_leave(&crew->monitor);
    for (size_t i = 0; i < crew->thread_count; i++)
        pthread_join(crew->threads[i], NULL);
    free(crew);
}

bool crew_is_stopping(void)
{
    return own_crew && own_crew->stopping;
}
