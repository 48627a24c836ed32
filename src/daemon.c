/* The life of the process: signals, the listener, waiting for the database, serving and draining. */
#include "daemon.h"

#include "shop.h"
#include "shopd/core/clock.h"
#include "shopd/core/log.h"
#include "shopd/store/migrate.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static sigset_t take_over_signals(void)
{
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGTERM);
    sigaddset(&stop_signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    return stop_signals;
}

static void allow_all_descriptors(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
}

/* Waits for PostgreSQL. Returns ERR_UNAVAILABLE if told to stop first. */
static const struct problem *prepare_database(struct arena *arena, const struct config *config,
                                              struct shop *shop, const sigset_t *stop_signals)
{
    struct db *db = db_open((struct db_options){config->postgres_url, .statement_ms = HOUR_MS});
    const struct problem *problem;
    do {
        problem = problem_copy(arena, migrate(db, config->currency));
        if (!problem)
            problem = db_run(db, shop_load, shop);
    } while (problem && problem->status == ERR_UNAVAILABLE.status &&
             sigtimedwait(stop_signals, NULL, &(struct timespec){.tv_sec = 1}) < 0);
    db_close(db);
    return problem;
}

static void serve(const struct config *config, struct shop *shop, int listener, const sigset_t *stop_signals)
{
    shop_start(shop);
    struct server *server = shop_serve(shop, listener);
    LOG(LOG_INFO, "serving", "listen", config->listen, "version", SHOPD_VERSION);
    while (sigwaitinfo(stop_signals, NULL) < 0)
        continue;
    LOG(LOG_INFO, "draining");
    server_stop(server);
    shop_stop(shop);
    LOG(LOG_INFO, "stopped");
}

const char *daemon_serve(struct arena *arena, const struct config *config)
{
    sigset_t stop_signals = take_over_signals();
    allow_all_descriptors();
    setenv("TZ", config->time_zone, true);
    tzset();
    const char *error;
    struct shop *shop = shop_new(arena, config, &error);
    if (!shop)
        return error;
    int listener = server_listen(arena, config->listen, &error);
    if (listener < 0)
        return arena_format(arena, "cannot listen on %s: %s", config->listen, error);
    const struct problem *problem = prepare_database(arena, config, shop, &stop_signals);
    if (problem)
        close(listener);
    else
        serve(config, shop, listener, &stop_signals);
    if (!problem || problem->status == ERR_UNAVAILABLE.status)
        return NULL;
    return problem->detail ? problem->detail : "the database could not be prepared; see the line above";
}
