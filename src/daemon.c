/* The life of the process: signals, the listener, waiting for the database, serving and draining. systemd is
 * told of each step; without it, those calls do nothing. */
#include "daemon.h"

#include "shop.h"
#include "shopd/core/log.h"
#include "shopd/core/pulse.h"
#include "shopd/http/listener.h"
#include "shopd/ops/ops.h"
#include "shopd/store/migrate.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <systemd/sd-daemon.h>
#include <time.h>
#include <unistd.h>

enum { PINGS_PER_WATCHDOG_PERIOD = 4 };

struct daemon {
    struct arena *arena;
    const struct config *config;
    sigset_t stop_signals;
    struct shop *shop;
    struct listener listener;
};

static void take_over_signals(struct daemon *daemon)
{
    sigemptyset(&daemon->stop_signals);
    sigaddset(&daemon->stop_signals, SIGTERM);
    sigaddset(&daemon->stop_signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &daemon->stop_signals, NULL);
    signal(SIGPIPE, SIG_IGN);
}

static bool is_stopped_within(const struct daemon *daemon, int64_t wait_ms)
{
    struct timespec wait = {wait_ms / SECOND_MS, wait_ms % SECOND_MS * 1000000};
    return sigtimedwait(&daemon->stop_signals, NULL, &wait) >= 0;
}

static void allow_all_descriptors(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
}

static bool is_passing(const struct problem *problem)
{
    return problem && problem->status == ERR_UNAVAILABLE.status;
}

static const struct problem *prepare_database(struct daemon *daemon, struct db *db)
{
    const struct problem *problem = problem_copy(daemon->arena, migrate(db, daemon->config->currency));
    return problem ? problem : problem_copy(daemon->arena, db_run(db, shop_load, daemon->shop));
}

/* Callers get a quick 503 meanwhile, where an ordinary start leaves them in the listener's queue. */
static const struct problem *wait_for_database(struct daemon *daemon, struct db *db)
{
    sd_notify(false, "STATUS=Waiting for PostgreSQL");
    struct router router = {{.arena = daemon->arena}};
    ops_add_waiting_routes(&router);
    struct server *server = server_start(fcntl(daemon->listener.socket, F_DUPFD_CLOEXEC, 0), daemon->config,
                                         &router, NULL, (struct limiters){0}, (struct doorkeeper){0});
    const struct problem *problem = &ERR_UNAVAILABLE;
    while (is_passing(problem) && !is_stopped_within(daemon, SECOND_MS))
        problem = prepare_database(daemon, db);
    server_stop(server);
    return problem;
}

static void watch_until_stopped(const struct daemon *daemon)
{
    uint64_t watchdog_us;
    int64_t period_ms = sd_watchdog_enabled(false, &watchdog_us) > 0
                            ? (int64_t)watchdog_us / MILLISECOND_US / PINGS_PER_WATCHDOG_PERIOD
                            : MINUTE_MS;
    do {
        const char *stuck = pulse_find_overdue();
        if (stuck)
            LOG(LOG_WARNING, "a thread is stuck", "thread", stuck);
        else
            sd_notify(false, "WATCHDOG=1");
    } while (!is_stopped_within(daemon, period_ms));
}

static void serve(const struct daemon *daemon)
{
    shop_start(daemon->shop);
    struct server *server = shop_serve(daemon->shop, daemon->listener.socket);
    LOG(LOG_INFO, "serving", "listen",
        daemon->listener.inherited ? "systemd's socket" : daemon->config->listen, "version", SHOPD_VERSION);
    sd_notify(false, "READY=1\nSTATUS=Serving");
    watch_until_stopped(daemon);
    sd_notify(false, "STOPPING=1\nSTATUS=Finishing the requests in flight");
    listener_stop_admitting(daemon->listener);
    LOG(LOG_INFO, "draining");
    server_stop(server);
    shop_stop(daemon->shop);
    LOG(LOG_INFO, "stopped");
}

const char *daemon_serve(struct arena *arena, const struct config *config)
{
    struct daemon daemon = {arena, config};
    take_over_signals(&daemon);
    allow_all_descriptors();
    setenv("TZ", config->time_zone, true);
    tzset();
    const char *error;
    if (!(daemon.shop = shop_new(arena, config, &error)) ||
        (error = listener_open(arena, config->listen, &daemon.listener)))
        return error;

    struct db *db = db_open((struct db_options){config->postgres_url, .statement_ms = HOUR_MS});
    const struct problem *problem = prepare_database(&daemon, db);
    if (is_passing(problem))
        problem = wait_for_database(&daemon, db);
    db_close(db);
    if (problem)
        close(daemon.listener.socket);
    else
        serve(&daemon);
    if (!problem || is_passing(problem))
        return NULL;
    return problem->detail ? problem->detail : "the database could not be prepared; see the line above";
}
