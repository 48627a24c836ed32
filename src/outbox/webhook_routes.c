#include "service.h"

#include "shopd/core/network.h"
#include "shopd/core/url.h"
#include "statements.h"

#include <fnmatch.h>
#include <strings.h>

enum { ENDPOINTS_MAX = 32 };

struct endpoint {
    const char *url, *status;
    struct items events;
};

struct filter {
    struct page page;
    const char *status;
};

static const char *check_pattern(const char *pattern)
{
    for (const char *const *type = EVENT_TYPES; *type; type++)
        if (fnmatch(pattern, *type, 0) == 0)
            return NULL;
    return "must match a type of event, as order.paid, refund.* and * do";
}

static const struct shape PATTERN =
    SHAPE(const char *, {"", 0, FIELD_TEXT, true, 1, 64, .check = check_pattern});

/* clang-format off */
#define ENDPOINT_FIELDS(is_new) \
    {MEMBER(struct endpoint, url), FIELD_TEXT, is_new, 1, 2000, .check = check_web_url}, \
    {MEMBER(struct endpoint, events), FIELD_LIST, false, 0, 50, .shape = &PATTERN, \
     .about = "Types of event, with * as a wildcard; by default, all"}, \
    {MEMBER(struct endpoint, status), FIELD_CHOICE, .choices = (const char *const[]){"active", "disabled", NULL}}
/* clang-format on */

static const struct shape NEW_ENDPOINT = SHAPE(struct endpoint, ENDPOINT_FIELDS(true));
static const struct shape ENDPOINT_EDIT = SHAPE(struct endpoint, ENDPOINT_FIELDS(false));
static const struct shape FILTER =
    SHAPE(struct filter, PAGE_FIELDS(struct filter),
          {MEMBER(struct filter, status), FIELD_CHOICE,
           .choices = (const char *const[]){"pending", "succeeded", "dead", NULL}});

/* An early word for the plain cases. The courier checks every address that it dials. */
static const struct problem *check_destination(struct request *request, const char *text)
{
    const struct outbox *outbox = request->module;
    struct url url;
    struct network host;
    if (!text || outbox->config->webhooks_allow_private || !url_parse(request->arena, text, &url))
        return NULL;
    if (strcasecmp(url.host, "localhost") == 0 ||
        (network_parse(url.host, &host) && !ip_is_public(host.first)))
        return request_invalid(request, "url", "is a private address, and webhooks_allow_private is off");
    return NULL;
}

static const struct problem *store(struct request *request, const struct statement *statement, struct id id,
                                   const char *secret)
{
    const struct endpoint *endpoint = request->body;
    const struct problem *problem = check_destination(request, endpoint->url);
    if (problem)
        return problem;
    const char *events = endpoint->events.first
                             ? field_json(request->arena, shape_field(&NEW_ENDPOINT, "events"), endpoint)
                             : NULL;
    return reply_row(request, DB_QUERY(request->db, statement, db_id(id), db_text(endpoint->url),
                                       db_json(events), db_text(endpoint->status), db_text(secret)));
}

static const struct problem *create_endpoint(struct request *request)
{
    feed_assign_positions(request->db); /* so that it starts after all that has happened */
    if (rows_count(db_query(request->db, &SQL_WEBHOOKS_LIST, NULL, 0)) >= ENDPOINTS_MAX)
        return problem_at(request->arena, &ERR_NO_ROOM, NULL, "a shop has at most %d endpoints",
                          ENDPOINTS_MAX);
    return store(request, &SQL_WEBHOOK_INSERT, id_new(), webhook_secret_new(request->arena));
}

static const struct problem *change_endpoint(struct request *request)
{
    return store(request, &SQL_WEBHOOK_UPDATE, request->id, NULL);
}

static const struct problem *list_endpoints(struct request *request)
{
    struct rows *rows = db_query(request->db, &SQL_WEBHOOKS_LIST, NULL, 0);
    return reply_page(request, &(struct page){.limit = (int64_t)rows_count(rows)}, rows);
}

static const struct problem *list_deliveries(struct request *request)
{
    const struct filter *filter = request->query;
    if (!rows_count(DB_QUERY(request->db, &SQL_WEBHOOK_READ, db_id(request->id))))
        return &ERR_NOT_FOUND;
    return reply_page(request, &filter->page,
                      DB_QUERY(request->db, &SQL_DELIVERIES_SEARCH, db_id(filter->page.cursor),
                               page_fetch(&filter->page), db_id(request->id), db_text(filter->status)));
}

/* For a statement that may touch every delivery of an endpoint. */
static const struct problem *run_at_length(struct request *request)
{
    db_allow_minutes(request->db);
    return reply_statement(request);
}

const struct route WEBHOOK_ROUTES[] = {
    {"POST", "/v1/admin/webhooks", ACCESS_STAFF, "Register a webhook endpoint", .work = create_endpoint,
     .body = &NEW_ENDPOINT, .status = 201, .reply = "NewWebhook", .refusals = REFUSALS(&ERR_NO_ROOM)},
    {"GET", "/v1/admin/webhooks", ACCESS_STAFF, "List webhook endpoints", .work = list_endpoints,
     .reply = "Webhook[]"},
    {"GET", "/v1/admin/webhooks/{id}", ACCESS_STAFF, "Read a webhook endpoint", .work = reply_statement,
     .data = &SQL_WEBHOOK_READ, .reply = "Webhook"},
    {"PATCH", "/v1/admin/webhooks/{id}", ACCESS_STAFF, "Edit a webhook endpoint", .work = change_endpoint,
     .body = &ENDPOINT_EDIT, .reply = "Webhook"},
    {"DELETE", "/v1/admin/webhooks/{id}", ACCESS_STAFF, "Delete a webhook endpoint and its log",
     .work = run_at_length, .data = &SQL_WEBHOOK_DELETE, .reply = "Webhook"},
    {"GET", "/v1/admin/webhooks/{id}/deliveries", ACCESS_STAFF, "Read the delivery log of an endpoint",
     .work = list_deliveries, .query = &FILTER, .reply = "Delivery[]"},
    {"POST", "/v1/admin/webhooks/{id}/redeliver", ACCESS_STAFF,
     "Send all dead deliveries of an endpoint again", .work = run_at_length, .data = &SQL_DELIVERIES_REVIVE,
     .reply = "RedeliveryResult"},
    {"POST", "/v1/admin/webhooks/deliveries/{id}/redeliver", ACCESS_STAFF, "Send one delivery again",
     .work = reply_statement, .data = &SQL_DELIVERY_REVIVE, .reply = "Delivery"},
    {0},
};
