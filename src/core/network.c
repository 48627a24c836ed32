#include "shopd/core/network.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

enum { V6_BITS = 128, V4_BITS = 32, V4_OFFSET = 12 };

static struct in6_addr mapped(const void *v4)
{
    struct in6_addr ip = {.s6_addr = {[10] = 0xff, [11] = 0xff}};
    memcpy(ip.s6_addr + V4_OFFSET, v4, sizeof(struct in_addr));
    return ip;
}

struct in6_addr ip_of(const struct sockaddr *address)
{
    struct sockaddr_in6 v6 = {0};
    struct sockaddr_in v4;
    if (address->sa_family == AF_INET)
        return mapped(&((struct sockaddr_in *)memcpy(&v4, address, sizeof v4))->sin_addr);
    if (address->sa_family == AF_INET6)
        memcpy(&v6, address, sizeof v6);
    return v6.sin6_addr;
}

const char *ip_text(struct arena *arena, struct in6_addr ip)
{
    bool is_v4 = IN6_IS_ADDR_V4MAPPED(&ip);
    return inet_ntop(is_v4 ? AF_INET : AF_INET6, ip.s6_addr + (is_v4 ? V4_OFFSET : 0),
                     arena_alloc(arena, INET6_ADDRSTRLEN), INET6_ADDRSTRLEN);
}

bool network_parse(const char *text, struct network *network)
{
    char address[INET6_ADDRSTRLEN] = "", *end = "";
    size_t length = strcspn(text, "/");
    if (length >= sizeof address)
        return false;
    memcpy(address, text, length);
    struct in_addr v4;
    bool is_v4 = inet_pton(AF_INET, address, &v4) == 1;
    if (is_v4)
        network->first = mapped(&v4);
    else if (inet_pton(AF_INET6, address, &network->first) != 1)
        return false;
    long width = is_v4 ? V4_BITS : V6_BITS, bits = text[length] ? strtol(text + length + 1, &end, 10) : width;
    if (*end || end == text + length + 1 || bits < 0 || bits > width)
        return false;
    network->bits = (int)(V6_BITS - width + bits);
    return true;
}

bool networks_parse(const char *text, struct list *networks)
{
    struct list words = {.arena = networks->arena};
    list_add_words(&words, text, ", ");
    LIST_EACH (const char, word, &words) {
        struct network *network = ARENA_NEW(networks->arena, struct network);
        if (!network_parse(word, network))
            return false;
        list_add(networks, network);
    }
    return true;
}

bool network_has(const struct network *network, struct in6_addr ip)
{
    int bytes = network->bits / 8, more_bits = network->bits % 8;
    return memcmp(&network->first, &ip, (size_t)bytes) == 0 &&
           (!more_bits || (network->first.s6_addr[bytes] ^ ip.s6_addr[bytes]) >> (8 - more_bits) == 0);
}

static bool is_in(const char *text, struct in6_addr ip)
{
    struct network network;
    REQUIRE(network_parse(text, &network));
    return network_has(&network, ip);
}

bool ip_is_public(struct in6_addr ip)
{
    /* From IANA's registries of special-purpose addresses. */
    static const char *const RESERVED[] = {
        "0.0.0.0/8",     "10.0.0.0/8",      "100.64.0.0/10",  "127.0.0.0/8",    "169.254.0.0/16",
        "172.16.0.0/12", "192.0.0.0/24",    "192.0.2.0/24",   "192.88.99.0/24", "192.168.0.0/16",
        "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24", "224.0.0.0/3",    "2001::/23",
        "2001:db8::/32", "2002::/16",
    };
    if (is_in("64:ff9b::/96", ip)) /* NAT64 leads to the IPv4 address inside */
        ip = mapped(ip.s6_addr + V4_OFFSET);
    for (size_t i = 0; i < COUNT_OF(RESERVED); i++)
        if (is_in(RESERVED[i], ip))
            return false;
    return is_in("0.0.0.0/0", ip) || is_in("2000::/3", ip);
}
