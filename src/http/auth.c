#include "exchange.h"

#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"
#include "shopd/http/token.h"

#include <strings.h>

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
    const struct config *config = exchange->site->config;
    if (request->route->access == ACCESS_PUBLIC ||
        (request->route->access == ACCESS_ANYONE && !request_header(request, MHD_HTTP_HEADER_AUTHORIZATION)))
        return NULL;
    const char *credential = bearer_of(request), *fault = NULL;
    if (!credential)
        fault = "send Authorization: Bearer";
    else if (request->route->access != ACCESS_STAFF)
        fault =
            token_verify(request->arena, config->jwt_secret, credential, clock_now_ms(), &request->caller);
    else if (secrets_equal(credential, config->admin_key))
        request->caller = "admin";
    else
        fault = "this is not the admin key";
    if (fault)
        return problem_at(request->arena, &ERR_UNAUTHORIZED, NULL, "%s", fault);
    return request->route->access == ACCESS_STAFF ? NULL : throttle_buyer(exchange);
}
