/* Wires the modules together, and starts and stops them in order. */
#include "daemon.h"

#include "shopd/audience/audience.h"
#include "shopd/catalog/catalog.h"
#include "shopd/checkout/checkout.h"
#include "shopd/core/log.h"
#include "shopd/flash/flash.h"
#include "shopd/group/group.h"
#include "shopd/http/server.h"
#include "shopd/ops/health.h"
#include "shopd/outbox/outbox.h"
#include "shopd/payment/payment.h"
#include "shopd/store/migrate.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

struct shop {
    struct redis *redis;
    struct bus *bus;
    struct lane *workers;
    struct fetcher *fetcher;
    struct delay_queue *delay;
    struct live_settings *settings;
    struct catalog *catalog;
    struct orders *orders;
    struct checkout *checkout;
    struct outbox *outbox;
    struct flash *flash;
    struct audiences *audiences;
    struct group *group;
    struct health *health;
    struct router router;
};

/* Routes are tried in this order, so the busiest come first. */
static void add_routes(struct arena *arena, struct shop *shop)
{
    struct router *router = &shop->router;
    router->routes.arena = arena;
    flash_add_routes(router, shop->flash);
    checkout_add_routes(router, shop->checkout);
    group_add_routes(router, shop->group);
    catalog_add_routes(router, shop->catalog);
    orders_add_routes(router, shop->orders);
    payment_add_routes(router, shop->orders);
    audiences_add_routes(router, shop->audiences);
    outbox_add_routes(router, shop->outbox);
    settings_add_routes(router, shop->settings);
    health_add_routes(router, shop->health);
}

char *daemon_describe(struct arena *arena)
{
    struct shop idle = {0};
    add_routes(arena, &idle);
    return router_describe(&idle.router);
}

static void start(struct arena *arena, const struct config *config, struct shop *shop)
{
    shop->redis = redis_open(config->redis_url, config->redis_prefix);
    shop->bus = bus_new(shop->redis);
    shop->workers = workers_start(config->postgres_url, (size_t)config->worker_threads);
    shop->fetcher = fetcher_start();
    shop->delay = delay_new(shop->redis, config->postgres_url);
    settings_start(shop->settings, shop->workers, shop->bus);
    shop->catalog = catalog_new(config->currency, shop->bus);
    shop->orders = orders_start(arena, config, shop->settings, shop->delay);
    shop->checkout = checkout_start(shop->orders);
    shop->outbox = outbox_start(config);
    shop->flash = flash_start(shop->orders, shop->redis, shop->bus, shop->workers, shop->fetcher);
    shop->audiences = audiences_new(arena, shop->delay, shop->workers);
    shop->group = group_start(shop->orders, shop->redis, shop->workers);
    shop->health = health_start(config, shop->settings, shop->workers);
    add_routes(arena, shop);
    bus_start(shop->bus);
    delay_start(shop->delay);
}

/* First whatever brings new work, then those who do it, then what they use. */
static void stop(struct shop *shop)
{
    delay_stop(shop->delay);
    bus_stop(shop->bus);
    health_stop(shop->health);
    group_stop(shop->group);
    fetcher_stop(shop->fetcher);
    flash_stop(shop->flash);
    lane_stop(shop->workers);
    checkout_stop(shop->checkout);
    orders_stop(shop->orders);
    outbox_stop(shop->outbox);
    health_free(shop->health);
    group_free(shop->group);
    flash_free(shop->flash);
    catalog_free(shop->catalog);
    delay_free(shop->delay);
    bus_free(shop->bus);
    redis_close(shop->redis);
}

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
                                              struct live_settings *settings, const sigset_t *stop_signals)
{
    struct db *db = db_open((struct db_options){config->postgres_url, .statement_ms = HOUR_MS});
    const struct problem *problem;
    do {
        problem = problem_copy(arena, migrate(db, config->currency));
        if (!problem)
            problem = db_run(db, settings_load, settings);
    } while (problem && problem->status == ERR_UNAVAILABLE.status &&
             sigtimedwait(stop_signals, NULL, &(struct timespec){.tv_sec = 1}) < 0);
    db_close(db);
    return problem;
}

static void serve(struct arena *arena, const struct config *config, struct shop *shop, int listener,
                  const sigset_t *stop_signals)
{
    start(arena, config, shop);
    struct server *server =
        server_start(listener, config, &shop->router, shop->workers, settings_limiters(shop->settings));
    LOG(LOG_INFO, "serving", "listen", config->listen, "version", SHOPD_VERSION);
    while (sigwaitinfo(stop_signals, NULL) < 0)
        continue;
    LOG(LOG_INFO, "draining");
    server_stop(server);
    stop(shop);
    LOG(LOG_INFO, "stopped");
}

const char *daemon_serve(struct arena *arena, const struct config *config)
{
    sigset_t stop_signals = take_over_signals();
    allow_all_descriptors();
    setenv("TZ", config->time_zone, true);
    tzset();
    const char *error;
    int listener = server_listen(arena, config->listen, &error);
    if (listener < 0)
        return arena_format(arena, "cannot listen on %s: %s", config->listen, error);
    struct shop shop = {.settings = settings_new()};
    const struct problem *problem = prepare_database(arena, config, shop.settings, &stop_signals);
    if (problem)
        close(listener);
    else
        serve(arena, config, &shop, listener, &stop_signals);
    settings_free(shop.settings);
    if (!problem || problem->status == ERR_UNAVAILABLE.status)
        return NULL;
    return problem->detail ? problem->detail : "the database could not be prepared; see the line above";
}
