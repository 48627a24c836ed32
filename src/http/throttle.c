/* Who pays for a request. A buyer pays for each one; an address only for those without a token that make
 * work. */
#include "exchange.h"

#include "shopd/core/clock.h"
#include "shopd/core/network.h"

static const struct problem *take(struct exchange *exchange, struct limiter *limiter, const void *owner,
                                  size_t size, int64_t tokens)
{
    int64_t wait_ms = limiter_take(limiter, owner, size, tokens, clock_steady_ms());
    exchange->retry_after_seconds = (wait_ms + SECOND_MS - 1) / SECOND_MS;
    return wait_ms ? &ERR_RATE_LIMITED : NULL;
}

const struct problem *throttle_buyer(struct exchange *exchange)
{
    const char *user_id = exchange->request.caller;
    return take(exchange, exchange->site->limiters.buyers, user_id, strlen(user_id), 1);
}

static bool is_trusted(const struct site *site, struct in6_addr ip)
{
    LIST_EACH (const struct network, proxy, &site->proxies)
        if (network_has(proxy, ip))
            return true;
    return false;
}

static enum MHD_Result collect_hops(void *hops, enum MHD_ValueKind kind, const char *name, const char *value)
{
    (void)kind;
    if (value && strcasecmp(name, "X-Forwarded-For") == 0)
        list_add_words(hops, value, ", ");
    return MHD_YES;
}

/* Each proxy appends the address that it saw, so the client is the last one that is not a proxy of ours.
 * Anything before that is the client's own claim. */
static struct in6_addr client_address(struct exchange *exchange)
{
    struct in6_addr client =
        ip_of(MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    struct list hops = {.arena = exchange->request.arena};
    if (is_trusted(exchange->site, client))
        MHD_get_connection_values(exchange->connection, MHD_HEADER_KIND, collect_hops, &hops);
    for (struct network hop;
         hops.count && is_trusted(exchange->site, client) && network_parse(hops.items[--hops.count], &hop);)
        client = hop.first;
    return client;
}

const char *request_client_address(struct request *request)
{
    return ip_text(request->arena, client_address(exchange_of(request)));
}

const struct problem *throttle_address(struct exchange *exchange)
{
    struct in6_addr client = client_address(exchange);
    /* One site has a whole /64. */
    size_t significant_bytes = IN6_IS_ADDR_V4MAPPED(&client) ? sizeof client : 8;
    return take(exchange, exchange->site->limiters.addresses, &client, significant_bytes,
                larger(exchange->request.cost, 1));
}
