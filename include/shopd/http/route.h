/* What a module needs to offer routes.
 *
 * Before a handler runs, the server has matched the path, checked the credential and parsed the body and the
 * query by the route's tables. A handler writes its reply into `reply` and returns NULL, or returns a
 * problem. Nothing is sent before the transaction, if there is one, has committed. */
#pragma once

#include "shopd/core/crew.h"
#include "shopd/core/fields.h"
#include "shopd/core/request_key.h"
#include "shopd/store/lane.h"

enum { USER_ID_BYTES_MAX = 160 }; /* with the name of its source */

/* A staff key has one. An admin may call every route. */
enum role { ROLE_ADMIN, ROLE_READ_ONLY, ROLE_FULFILMENT, ROLE_SUPPORT, ROLE_METRICS };
extern const char *const ROLES[];
#define ROLE(name) (1U << ROLE_##name)

struct request {
    struct arena *arena; /* lives until the reply is sent */
    const struct route *route;
    void *module;       /* as given to router_add */
    const char *caller; /* a buyer's user id, or the name of a staff key */
    enum role role;     /* of staff */
    struct id id;       /* the path's {id} */
    struct request_key key;
    const void *body, *query; /* as the route's shapes say; an upload's body is a struct buffer */
    struct db *db;            /* in `work` only */
    int status;               /* starts as the route's */
    struct buffer reply;
    const char *media_type; /* of the reply, if it is not JSON */
    int64_t cost;  /* to its address's rate limit, if it has no token and needs PostgreSQL; by default 1 */
    void *carried; /* by request_then */
    const struct problem *refusal; /* for `look_up` to set */

    /* Work too large for one transaction sets `next_cursor`, and is run again with that as `cursor`. A
     * download sends each round's reply as it comes; any other route sends the last. */
    struct id cursor, next_cursor;
    int64_t count, next_count; /* carried along in the same way */
};

typedef const struct problem *handler(struct request *request);

/* Answers all requests that are waiting for one route, inside db_run. All routes share one thread for this,
 * and a client may have left, so it reads no header. */
typedef void crowd_handler(struct db *db, struct list *requests, void *module);

enum access { ACCESS_PUBLIC, ACCESS_ANYONE /* a buyer, if a token is sent */, ACCESS_BUYER, ACCESS_STAFF };

struct route {
    const char *method, *path; /* a * at the end stands for any rest */
    enum access access;
    const char *summary;
    unsigned roles;         /* ROLE()s that may call a staff route; see route_roles */
    bool undocumented;      /* left out of the OpenAPI document */
    handler *handle;        /* on an HTTP thread, so it must not block */
    handler *work;          /* on a worker, inside db_run; runs at once if there is no `handle` */
    crowd_handler *look_up; /* in place of `work`, for reads that come in crowds */
    /* Sees every outcome, and must not block. */
    void (*observe)(struct request *request, const struct problem *problem);
    const void *data; /* for a handler that serves several routes */
    const struct shape *body, *query;
    const char *upload;   /* in place of `body`: the media type of one that is not parsed */
    const char *download; /* in place of `reply`: the name of the CSV file that it streams */
    /* Takes an Idempotency-Key. The server remembers and replays the reply of `work`; a `handle` that awaits
     * a job leaves that to the job. */
    bool keyed;
    int status;              /* of success; 0 for 200 */
    int other_status;        /* a second kind of success */
    const char *other_reply; /* if its schema differs */
    const char *reply; /* a schema in a module's schemas.json, with [] for a page of them; NULL for no body */
    const char *reply_type;                /* in place of `reply`: a media type that is not JSON */
    const struct shape *reply_shape;       /* in place of `reply` */
    bool cached;                           /* its `handle` is cache_reply, so it has an ETag */
    const struct problem *const *refusals; /* particular to this route */
};

/* Without `roles`, a read is for every role but metrics, and a write for admins alone. */
unsigned route_roles(const struct route *route);

#define REFUSALS(...) ((const struct problem *const[]){__VA_ARGS__, NULL})

/* For `handle` to return. The request sleeps until its job is done, and if the job has no problem, `render`
 * writes the reply on the lane's thread, or gives the job one. The client may have left by then, so neither
 * may read a header. */
const struct problem *request_await(struct request *request, struct lane *lane, struct job *job,
                                    void (*render)(struct request *request, struct job *job));

/* For a `handle` that has no lane to wait on. The request sleeps until some thread calls the job's `done`. */
void request_hold(struct request *request, struct job *job);

/* For `handle` to return: goes on with the route's `work` or `look_up`. */
const struct problem *request_to_worker(struct request *request);

/* For `handle` to return: goes on with `next` on a thread of the crew, where it may block. */
const struct problem *request_to_crew(struct request *request, struct crew *crew, handler *next);

/* For `work` to return: once it has committed, goes on with `next` as if that were the route's `handle`. */
const struct problem *request_then(struct request *request, handler *next, void *carried);

static inline const char *request_buyer(const struct request *request) /* NULL for staff */
{
    return request->route->access == ACCESS_STAFF ? NULL : request->caller;
}

const char *request_header(struct request *request, const char *name);
const char *request_path(struct request *request);
const char *request_client_address(struct request *request); /* as far as trusted proxies tell */
const char *request_json(struct request *request);           /* the body as it was sent */

/* To the reply. The texts are borrowed. */
void request_add_header(struct request *request, const char *name, const char *value);

const struct problem *request_invalid(struct request *request, const char *field, const char *rule);

/* The rule for a body's starts_at and ends_at. An end that an edit leaves as it was may have passed. */
const struct problem *request_check_window(struct request *request, int64_t starts_at, int64_t ends_at,
                                           bool end_is_new);

/* Replies with the first row as an object, or ERR_NOT_FOUND. */
const struct problem *reply_row(struct request *request, struct rows *rows);

/* A `work` that does that for the statement in the route's `data`, which is given the path's id. */
handler reply_statement;

/* A `look_up` that does the same. Its statement is given all the ids, and has a column `id`. */
crowd_handler look_up_statement;
struct rows *query_path_ids(struct db *db, const struct statement *statement, const struct list *requests);

/* Lists are read by id. A statement is given the cursor, and page_fetch() as its limit. */
struct page {
    int64_t limit;
    struct id cursor;
};

/* clang-format off */
#define PAGE_FIELDS_AT(offset) \
    {"limit", (offset) + offsetof(struct page, limit), FIELD_INT, .min = 1, .max = 1000, .fallback = "50"}, \
    {"cursor", (offset) + offsetof(struct page, cursor), FIELD_ID, .about = "The last page's next_cursor"}
/* clang-format on */
#define PAGE_FIELDS(type) PAGE_FIELDS_AT(offsetof(type, page))
extern const struct shape PAGE_QUERY; /* of a bare struct page */

struct db_value page_fetch(const struct page *page); /* one row more than is shown, to know if more follow */
void page_begin(struct buffer *out);
void page_end(struct buffer *out, struct id next_cursor);
const struct problem *reply_page(struct request *request, const struct page *page, struct rows *rows);
const struct problem *reply_page_with(struct request *request, const struct page *page, struct rows *rows,
                                      void (*emit)(struct request *request, struct rows *rows));

/* When things were created. Their ids tell, so a statement is given the two ids that bound the period. */
struct period {
    int64_t from, to;
};

/* clang-format off */
#define PERIOD_FIELDS_AT(offset) \
    {"from", (offset) + offsetof(struct period, from), FIELD_TIME, .about = "Created at or after this"}, \
    {"to", (offset) + offsetof(struct period, to), FIELD_TIME, .about = "Created before this"}
/* clang-format on */
#define PERIOD_FIELDS(type) PERIOD_FIELDS_AT(offsetof(type, period))
extern const struct shape PERIOD_QUERY;

struct db_value period_bound(int64_t time_ms);
#define PERIOD_VALUES(period) period_bound((period).from), period_bound((period).to)
