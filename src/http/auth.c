#include "exchange.h"

#include <strings.h>

const char *const ROLES[] = {"admin", "read_only", "fulfilment", "support", "metrics", NULL};

unsigned route_roles(const struct route *route)
{
    bool is_plain_read = !route->roles && strcmp(route->method, "GET") == 0;
    return ROLE(ADMIN) | (is_plain_read ? ROLE(READ_ONLY) | ROLE(FULFILMENT) | ROLE(SUPPORT) : route->roles);
}

static const char *bearer_of(struct request *request)
{
    static const char SCHEME[] = "Bearer ";
    const char *header = request_header(request, MHD_HTTP_HEADER_AUTHORIZATION);
    if (!header || strncasecmp(header, SCHEME, strlen(SCHEME)) != 0)
        return NULL;
    header += strlen(SCHEME);
    return header + strspn(header, " ");
}

const struct problem *authenticate(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    const struct route *route = request->route;
    if (route->access == ACCESS_PUBLIC ||
        (route->access == ACCESS_ANYONE && !request_header(request, MHD_HTTP_HEADER_AUTHORIZATION)))
        return NULL;
    const char *credential = bearer_of(request);
    if (!credential)
        return problem_at(request->arena, &ERR_UNAUTHORIZED, NULL, "send Authorization: Bearer");
    const struct doorkeeper *doorkeeper = &exchange->site->doorkeeper;
    const struct problem *problem = doorkeeper->identify(doorkeeper->context, request, credential);
    if (problem)
        return problem;
    if (route->access != ACCESS_STAFF)
        return throttle_buyer(exchange);
    if (route_roles(route) & 1U << request->role)
        return NULL;
    return problem_at(request->arena, &ERR_FORBIDDEN, NULL, "the key's role is %s", ROLES[request->role]);
}
