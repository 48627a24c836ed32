/* Lets pages of the configured origins call the API. Credentials travel in a header, so cookies are never
 * allowed. */
#include "exchange.h"

#include <strings.h>

static const struct problem *answer_preflight(struct request *request)
{
    request_add_header(request, "Access-Control-Allow-Methods", exchange_of(request)->allowed_methods);
    request_add_header(request, "Access-Control-Allow-Headers",
                       "Authorization, Content-Type, Idempotency-Key, If-None-Match");
    request_add_header(request, "Access-Control-Max-Age", "7200");
    return NULL;
}

static const struct route PREFLIGHT = {"OPTIONS", "*", ACCESS_PUBLIC, .handle = answer_preflight,
                                       .status = MHD_HTTP_NO_CONTENT};

static bool is_allowed(const struct site *site, const char *origin)
{
    LIST_EACH (const char, allowed, &site->origins)
        if (strcasecmp(origin, allowed) == 0)
            return true;
    return false;
}

const struct route *cors_admit(struct exchange *exchange, const char *method)
{
    struct request *request = &exchange->request;
    if (!exchange->site->origins.count)
        return NULL;
    request_add_header(request, "Vary", "Origin");
    const char *origin = request_header(request, "Origin");
    if (!origin || !is_allowed(exchange->site, origin))
        return NULL;
    request_add_header(request, "Access-Control-Allow-Origin", origin);
    if (strcmp(method, "OPTIONS") == 0 && request_header(request, "Access-Control-Request-Method"))
        return &PREFLIGHT;
    request_add_header(request, "Access-Control-Expose-Headers",
                       "Content-Disposition, ETag, Retry-After, X-Request-Id");
    return NULL;
}
