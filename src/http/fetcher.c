#include "shopd/http/courier.h"

#include "exchange.h"
#include "shopd/core/clock.h"
#include "shopd/core/thread.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <utlist.h>

enum { FETCHES_MAX = 1024 };

struct fetcher {
    struct courier *courier;
    pthread_t thread;
    atomic_bool stopping;
    atomic_int fetches;
    pthread_mutex_t lock; /* guards the inbox */
    struct errand *inbox;
};

const struct problem *fetcher_await(struct fetcher *fetcher, struct request *request, struct fetch *fetch,
                                    void (*render)(struct request *request, struct job *job))
{
    if (fetcher->fetches >= FETCHES_MAX)
        return &ERR_BUSY;
    fetcher->fetches++;
    exchange_sleep(exchange_of(request), &fetch->job, render);
    pthread_mutex_lock(&fetcher->lock);
    DL_APPEND(fetcher->inbox, &fetch->errand);
    pthread_mutex_unlock(&fetcher->lock);
    courier_wake(fetcher->courier);
    return NULL;
}

static void *run(void *argument)
{
    struct fetcher *fetcher = argument;
    while (!fetcher->stopping) {
        pthread_mutex_lock(&fetcher->lock);
        struct errand *arrived = fetcher->inbox, *ended = NULL;
        fetcher->inbox = NULL;
        pthread_mutex_unlock(&fetcher->lock);
        for (struct errand *next; arrived; arrived = next) {
            next = arrived->next;
            courier_send(fetcher->courier, arrived);
        }
        courier_work(fetcher->courier, MINUTE_MS, &ended);
        for (struct errand *next; ended; ended = next) {
            next = ended->next;
            struct job *job = &CONTAINER_OF(ended, struct fetch, errand)->job;
            fetcher->fetches--;
            job->done(&job, 1);
        }
    }
    return NULL;
}

struct fetcher *fetcher_start(void)
{
    struct fetcher *fetcher = allocate(sizeof *fetcher);
    fetcher->courier = courier_new();
    pthread_mutex_init(&fetcher->lock, NULL);
    fetcher->thread = thread_start("fetcher", run, fetcher);
    return fetcher;
}

void fetcher_stop(struct fetcher *fetcher)
{
    fetcher->stopping = true;
    courier_wake(fetcher->courier);
    pthread_join(fetcher->thread, NULL);
    struct errand *abandoned = NULL;
    courier_free(fetcher->courier, &abandoned);
    REQUIRE(!abandoned);
    free(fetcher);
}
