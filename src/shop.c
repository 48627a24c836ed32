#include "shop.h"

#include "shopd/audience/audience.h"
#include "shopd/catalog/catalog.h"
#include "shopd/checkout/checkout.h"
#include "shopd/flash/flash.h"
#include "shopd/group/group.h"
#include "shopd/login/login.h"
#include "shopd/ops/ops.h"
#include "shopd/outbox/outbox.h"
#include "shopd/payment/payment.h"
#include "shopd/web/web.h"

struct shop {
    struct arena *arena;
    const struct config *config;
    struct redis *redis;
    struct bus *bus;
    struct lane *workers;
    struct delay_queue *delay;
    struct live_settings *settings;
    struct login *login;
    struct catalog *catalog;
    struct orders *orders;
    struct payments *payments;
    struct checkout *checkout;
    struct outbox *outbox;
    struct flash *flash;
    struct audiences *audiences;
    struct group *group;
    struct ops *ops;
    struct router router;
};

/* Routes are tried in this order, so the busiest come first. */
static void add_routes(struct shop *shop)
{
    struct router *router = &shop->router;
    router->routes.arena = shop->arena;
    flash_add_routes(router, shop->flash);
    checkout_add_routes(router, shop->checkout);
    group_add_routes(router, shop->group);
    catalog_add_routes(router, shop->catalog);
    orders_add_routes(router, shop->orders);
    payments_add_routes(router, shop->payments, shop->orders);
    login_add_routes(router, shop->login);
    audiences_add_routes(router, shop->audiences);
    outbox_add_routes(router, shop->outbox);
    settings_add_routes(router, shop->settings);
    ops_add_routes(router, shop->ops);
    web_add_routes(router, shop->config);
}

char *shop_describe(struct arena *arena)
{
    struct shop idle = {arena};
    add_routes(&idle);
    return router_describe(&idle.router);
}

static void free_settings(void *settings)
{
    settings_free(settings);
}

struct shop *shop_new(struct arena *arena, const struct config *config, const char **error)
{
    struct shop *shop = ARENA_NEW(arena, struct shop);
    *shop = (struct shop){arena, config, .settings = settings_new()};
    arena_on_free(arena, free_settings, shop->settings);
    shop->login = login_new(arena, config, error);
    shop->payments = shop->login ? payments_new(arena, config, error) : NULL;
    return shop->payments ? shop : NULL;
}

const struct problem *shop_load(struct db *db, void *context)
{
    const struct shop *shop = context;
    login_load(db, shop->login);
    return settings_load(db, shop->settings);
}

static const struct problem *prune(struct db *db, void *context)
{
    (void)context;
    db_prune_marks(db);
    idempotency_prune(db);
    orders_prune_keys(db);
    outbox_prune(db);
    flash_prune(db);
    login_prune(db);
    return NULL;
}

void shop_start(struct shop *shop)
{
    const struct config *config = shop->config;
    shop->redis = redis_open(config);
    shop->bus = bus_new(shop->redis);
    shop->workers = workers_start(config->postgres_url, (size_t)config->worker_threads);
    shop->delay = delay_new(shop->redis, config->postgres_url);
    settings_start(shop->settings, shop->workers, shop->bus);
    login_start(shop->login, shop->workers);
    shop->catalog = catalog_new(config->currency, shop->bus);
    shop->orders = orders_start(shop->arena, config, shop->settings, shop->delay);
    shop->checkout = checkout_start(shop->orders);
    shop->outbox = outbox_start(config);
    shop->flash = flash_start(shop->orders, shop->redis, shop->bus, shop->workers);
    shop->audiences = audiences_new(shop->arena, shop->delay, shop->workers);
    shop->group = group_start(shop->orders, shop->redis, shop->workers);
    payments_start(shop->payments, shop->orders, shop->workers);
    shop->ops = ops_start(config, shop->workers, (struct upkeep){shop_load, prune, shop});
    add_routes(shop);
    bus_start(shop->bus);
    delay_start(shop->delay);
}

struct server *shop_serve(struct shop *shop, int listener)
{
    return server_start(listener, shop->config, &shop->router, shop->workers,
                        settings_limiters(shop->settings), login_doorkeeper(shop->login));
}

/* First whatever brings new work, then those who do it, then what they use. */
void shop_stop(struct shop *shop)
{
    delay_stop(shop->delay);
    bus_stop(shop->bus);
    ops_stop(shop->ops);
    login_stop(shop->login);
    payments_stop(shop->payments);
    group_stop(shop->group);
    flash_stop(shop->flash);
    lane_stop(shop->workers);
    checkout_stop(shop->checkout);
    orders_stop(shop->orders);
    outbox_stop(shop->outbox);
    ops_free(shop->ops);
    group_free(shop->group);
    flash_free(shop->flash);
    catalog_free(shop->catalog);
    delay_free(shop->delay);
    bus_free(shop->bus);
    redis_close(shop->redis);
}
