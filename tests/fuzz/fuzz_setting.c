/* A setting's name on one line, then its value: URLs, addresses, networks and origins. The daemon relies on
 * being able to parse what passed the check. */
#include "../../src/core/config_table.h"
#include "fuzz.h"
#include "shopd/core/network.h"
#include "shopd/core/url.h"

static void require_usable(struct arena *arena, const struct config *config)
{
    struct url url;
    struct list networks = {.arena = arena}, addresses = {.arena = arena};
    REQUIRE(!config->redis_url || (url_parse(arena, config->redis_url, &url) && *url.path == '/'));
    REQUIRE(!config->trusted_proxies || networks_parse(config->trusted_proxies, &networks));
    LIST_EACH (const struct network, network, &networks)
        REQUIRE(network_has(network, network->first));
    list_add_words(&addresses, config->redis_sentinels ? config->redis_sentinels : "", ", ");
    LIST_EACH (const char, address, &addresses)
        REQUIRE(url_parse_address(arena, address, &url));
}

void fuzz(struct arena *arena, char *text, size_t size)
{
    (void)size;
    const struct field *setting = shape_field(&CONFIG_SETTINGS, next_line(&text));
    json_t *value = json_in_arena(arena, json_string(text));
    struct config config = {0};
    if (setting && value && !field_from_value(arena, setting, value, &config))
        require_usable(arena, &config);
}
