/* Starting a payment takes three steps: store the attempt, create it at the provider, publish it. Only a
 * published attempt is ever shown, so one that fails on the way can simply be dropped. */
#include "attempts.h"

#include "shopd/login/login.h"
#include "shopd/store/call.h"
#include "statements.h"

enum {
    CREATING_MS_MAX = 2 * PROVIDER_CALL_MS + 4000,
    OPEN_ATTEMPTS_MAX = 16,
    TITLE_BYTES_MAX = 127,
    TWIN_PAUSE_MS = 100,
    TWIN_WAIT_MS = 3000,
};

struct choice {
    const char *provider, *method;
};

const struct shape PROVIDER_CHOICE =
    SHAPE(struct choice,
          {MEMBER(struct choice, provider), FIELD_TEXT, true, 1, 32, .about = "wechat, stripe or sandbox"},
          {MEMBER(struct choice, method), FIELD_TEXT, false, 1, 32,
           .about = "For wechat: native (the default), jsapi, h5 or mini_program"});

struct application {
    struct change change;
    struct arena *arena;
    const struct gateway *gateway;
    const struct method *method;
    struct purchase_details details;
    struct attempt attempt; /* a new one, or the one to show again */
    bool is_new;
};

/* The deadline is checked by the clock: an order stays pending_payment for a moment after it. */
static const struct problem *check_payable(struct ledger *ledger, const struct order *order)
{
    if (order->status != STATUS_PENDING_PAYMENT)
        return order_refusal(ledger, order);
    return order->pay_deadline <= ledger_now(ledger) ? &ERR_PAYMENT_OVERDUE : NULL;
}

/* The first line's title, as a provider can take it: cut between characters, and with none of four bytes. */
static const char *title_of(struct arena *arena, const struct order *order)
{
    const char *title = json_text_at(json_array_get(json_parse_own(arena, order->lines_json), 0), "title");
    struct buffer kept = {.arena = arena};
    for (size_t size; *title; title += size) {
        for (size = 1; (title[size] & 0xc0) == 0x80;)
            size++;
        if (size == 4)
            continue;
        if (kept.size + size > TITLE_BYTES_MAX)
            break;
        buffer_add(&kept, title, size);
    }
    return kept.size ? buffer_text(&kept) : arena_text(arena, id_format(order->id).text);
}

static void *ask_for_attempts(struct ledger *ledger, struct list *changes)
{
    struct table order_ids = {.arena = ledger->arena};
    LIST_EACH (const struct change, change, changes)
        TABLE_ADD(&order_ids, db_id(change->order_id));
    return attempts_ask(ledger, &SQL_ATTEMPTS_UNDER_WAY, &order_ids);
}

static bool serves_again(const struct attempt *attempt, const struct application *application, int64_t now_ms)
{
    int64_t age_max_ms =
        attempt->status == ATTEMPT_CREATING ? CREATING_MS_MAX : application->method->shown_ms;
    return strcmp(attempt->provider, application->gateway->provider->name) == 0 &&
           strcmp(attempt->method, application->method->name) == 0 && now_ms < attempt->expires_at &&
           now_ms < attempt->created_at + age_max_ms;
}

static struct attempt *add_attempt(struct ledger *ledger, const struct application *application)
{
    const struct provider *provider = application->gateway->provider;
    const struct order *order = application->change.order;
    int64_t now_ms = ledger_now(ledger);
    struct attempt *attempt = ARENA_NEW(ledger->arena, struct attempt);
    *attempt = (struct attempt){ledger_new_id(ledger),
                                order->id,
                                order->total,
                                now_ms,
                                smaller(order->pay_deadline, now_ms + provider->attempt_ms_max),
                                provider->name,
                                application->method->name};
    TABLE_ADD(ledger_rows(ledger, &SQL_ATTEMPTS_INSERT), db_id(attempt->id), db_id(order->id),
              db_int(attempt->amount), db_time(now_ms), db_time(attempt->expires_at),
              db_text(attempt->provider), db_text(attempt->method), db_time(now_ms + CREATING_MS_MAX));
    return attempt;
}

static const struct problem *begin(struct ledger *ledger, struct change *change)
{
    struct application *application = CONTAINER_OF(change, struct application, change);
    const struct problem *problem = check_payable(ledger, change->order);
    if (problem)
        return problem;
    struct list *attempts = attempts_of_order(change->prepared, change->order_id);
    struct attempt *found = NULL;
    LIST_EACH (struct attempt, attempt, attempts)
        if (serves_again(attempt, application, ledger_now(ledger)))
            found = attempt;
    application->is_new = !found;
    if (!found && attempts->count >= OPEN_ATTEMPTS_MAX)
        return problem_at(ledger->arena, &ERR_NO_ROOM, NULL, "the order has %d open attempts",
                          OPEN_ATTEMPTS_MAX);
    if (!found)
        list_add(attempts, found = add_attempt(ledger, application));
    application->attempt = *found;
    application->attempt.client_json = arena_text(application->arena, found->client_json);
    application->details.title = title_of(application->arena, change->order);
    return NULL;
}

static const struct problem *publish(struct ledger *ledger, struct change *change)
{
    struct application *application = CONTAINER_OF(change, struct application, change);
    const struct problem *problem = check_payable(ledger, change->order);
    if (problem)
        return problem;
    if (!attempts_find(change->prepared, change->order_id, application->attempt.id))
        return &ERR_PROVIDER_AWAY; /* it took so long that the attempt was dropped */
    struct attempt attempt = application->attempt;
    attempt_move(ledger, change->order, &attempt, ATTEMPT_OPEN);
    return NULL;
}

static const struct change_type BEGIN = {begin, ask_for_attempts, .is_repeatable = true},
                                PUBLISH = {publish, ask_for_attempts};

static const struct problem *take_step(const struct payments *payments, struct application *application,
                                       const struct change_type *step)
{
    application->change.type = step;
    return lane_call(payments->orders->changes, application->arena, &application->change.job);
}

static const struct problem *find_openid(struct db *db, void *context)
{
    struct application *application = context;
    application->details.openid = arena_text(
        application->arena, login_openid(db, application->change.buyer, application->method->appid));
    return application->details.openid ? NULL : &ERR_NEEDS_WECHAT_LOGIN;
}

/* A second click waits for the first, as a second prepay would put the first QR code out of use. */
static const struct problem *begin_or_await_twin(const struct payments *payments,
                                                 struct application *application)
{
    for (int64_t give_up_ms = clock_steady_ms() + TWIN_WAIT_MS; clock_steady_ms() < give_up_ms;
         clock_sleep_ms(TWIN_PAUSE_MS)) {
        const struct problem *problem = take_step(payments, application, &BEGIN);
        if (problem || application->is_new || application->attempt.status == ATTEMPT_OPEN)
            return problem;
    }
    return problem_at(application->arena, &ERR_PROVIDER_AWAY, NULL, "an earlier request still waits for it");
}

static const struct problem *create_and_publish(const struct payments *payments,
                                                struct application *application)
{
    struct provider *provider = application->gateway->provider;
    const struct problem *problem =
        provider->create(provider, application->arena, &application->attempt, &application->details);
    if (problem || (problem = take_step(payments, application, &PUBLISH)))
        workers_call(payments->workers, application->arena, attempt_abandon, &application->attempt);
    return problem;
}

static const struct problem *start_on_crew(struct request *request)
{
    const struct payments *payments = request->module;
    struct application *application = request->carried;
    const struct problem *problem = NULL;
    if (application->method->appid)
        problem = workers_call(payments->workers, request->arena, find_openid, application);
    if (problem || (problem = begin_or_await_twin(payments, application)) ||
        (application->is_new && (problem = create_and_publish(payments, application))))
        return problem;
    if (!application->is_new)
        request->status = request->route->other_status;
    const struct attempt *attempt = &application->attempt;
    struct buffer *out = &request->reply;
    emit_object(out, NULL);
    emit_id(out, "id", attempt->id);
    emit_id(out, "order_id", attempt->order_id);
    emit_word(out, "provider", application->gateway->provider->name);
    emit_word(out, "method", application->method->name);
    emit_int(out, "amount", attempt->amount);
    emit_word(out, "currency", payments->orders->config->currency);
    emit_time(out, "expires_at", attempt->expires_at);
    emit_json(out, "client", attempt->client_json);
    emit_object_end(out);
    return NULL;
}

const struct problem *start_payment(struct request *request)
{
    const struct payments *payments = request->module;
    const struct choice *choice = request->body;
    struct application *application = request->carried = ARENA_NEW(request->arena, struct application);
    *application = (struct application){change_for(request, &BEGIN), request->arena,
                                        gateway_named(payments, choice->provider),
                                        .details.client_address = request_client_address(request)};
    if (!application->gateway)
        return request_to_worker(request);
    const struct method *method = application->gateway->provider->methods;
    while (choice->method && method->name && strcmp(method->name, choice->method) != 0)
        method++;
    if (!method->name)
        return request_invalid(request, "method", "is not one that this provider offers here");
    application->method = method;
    return request_to_crew(request, application->gateway->buyers, start_on_crew);
}

/* The order's own faults come first, as they would with the provider on. */
const struct problem *refuse_provider(struct request *request)
{
    const struct order *order = order_read(request->db, request->id, request->caller);
    if (!order)
        return &ERR_NOT_FOUND;
    const struct problem *problem =
        check_payable(ledger_open(((struct payments *)request->module)->orders, request->db), order);
    return problem ? problem : request_invalid(request, "provider", "is not turned on in this shop");
}
