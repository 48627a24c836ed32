/* IP addresses and networks. IPv4 is held as IPv4-mapped IPv6, so there is one kind. */
#pragma once

#include "shopd/core/collections.h"

#include <netinet/in.h>

struct network {
    struct in6_addr first;
    int bits;
};

struct in6_addr ip_of(const struct sockaddr *address);
const char *ip_text(struct arena *arena, struct in6_addr ip);

/* "10.0.0.0/8", "::1" */
bool network_parse(const char *text, struct network *network);

/* Adds those of a text with commas or spaces between them. */
bool networks_parse(const char *text, struct list *networks);
bool network_has(const struct network *network, struct in6_addr ip);

/* False for loopback, private, link-local and other addresses that are not on the public internet. */
bool ip_is_public(struct in6_addr ip);
