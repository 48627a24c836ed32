#include "shopd/http/courier.h"

#include "shopd/core/clock.h"
#include "shopd/core/metrics.h"
#include "shopd/core/network.h"

#include <ctype.h>
#include <curl/curl.h>
#include <pthread.h>
#include <stdlib.h>
#include <utlist.h>

enum {
    CONNECT_MS_MAX = 5000,
    ANSWER_BYTES_MAX = 256 * 1024,
    IDLE_CONNECTIONS_MAX = 256,
    STOP_CHECK_MS = 100
};

struct courier {
    CURLM *transfers;
    struct errand *under_way;
};

struct courier *courier_new(void)
{
    struct courier *courier = allocate(sizeof *courier);
    REQUIRE(curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK);
    courier->transfers = curl_multi_init();
    curl_multi_setopt(courier->transfers, CURLMOPT_MAXCONNECTS, (long)IDLE_CONNECTIONS_MAX);
    return courier;
}

/* The address is judged as it is dialled, so no name can resolve to one thing now and another later. */
static curl_socket_t open_public_socket(void *context, curlsocktype purpose, struct curl_sockaddr *peer)
{
    (void)purpose;
    if (ip_is_public(ip_of(&peer->addr)))
        return socket(peer->family, peer->socktype | SOCK_CLOEXEC, peer->protocol);
    ((struct errand *)context)->error = "the address is private";
    return CURL_SOCKET_BAD;
}

static size_t collect(const char *bytes, size_t size, size_t count, void *context)
{
    struct buffer *answer = context;
    if (answer->size + size * count > ANSWER_BYTES_MAX)
        return 0;
    buffer_add(answer, bytes, size * count);
    return size * count;
}

static void free_headers(void *headers)
{
    curl_slist_free_all(headers);
}

static struct curl_slist *headers_of(const struct errand *errand)
{
    struct curl_slist *headers = curl_slist_append(NULL, "Expect:");
    LIST_EACH (const char, line, &errand->headers)
        headers = curl_slist_append(headers, line);
    arena_on_free(errand->arena, free_headers, headers);
    return headers;
}

void courier_send(struct courier *courier, struct errand *errand)
{
    CURL *transfer = errand->transfer = curl_easy_init();
    REQUIRE(transfer);
    errand->started_at = clock_now_ms();
    errand->answer = (struct buffer){.arena = errand->arena};
    errand->answer_headers = (struct map){.arena = errand->arena};
    errand->error = NULL;
    curl_easy_setopt(transfer, CURLOPT_PRIVATE, errand);
    curl_easy_setopt(transfer, CURLOPT_URL, errand->url);
    curl_easy_setopt(transfer, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(transfer, CURLOPT_PROXY, ""); /* a proxy from the environment would hide the address */
    curl_easy_setopt(transfer, CURLOPT_USERAGENT, "shopd/" SHOPD_VERSION);
    curl_easy_setopt(transfer, CURLOPT_HTTPHEADER, headers_of(errand));
    curl_easy_setopt(transfer, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(transfer, CURLOPT_WRITEDATA, &errand->answer);
    curl_easy_setopt(transfer, CURLOPT_TIMEOUT_MS, (long)errand->timeout_ms);
    curl_easy_setopt(transfer, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_MS_MAX);
    curl_easy_setopt(transfer, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(transfer, CURLOPT_QUICK_EXIT, 1L); /* a hanging DNS look-up must not be waited for */
    if (errand->body)
        curl_easy_setopt(transfer, CURLOPT_POSTFIELDS, errand->body);
    if (errand->public_only) {
        curl_easy_setopt(transfer, CURLOPT_OPENSOCKETFUNCTION, open_public_socket);
        curl_easy_setopt(transfer, CURLOPT_OPENSOCKETDATA, errand);
    }
    curl_multi_add_handle(courier->transfers, transfer);
    DL_APPEND(courier->under_way, errand);
}

struct errand *courier_under_way(const struct courier *courier)
{
    return courier->under_way;
}

static void keep_headers(struct errand *errand)
{
    for (struct curl_header *header = NULL;
         (header = curl_easy_nextheader(errand->transfer, CURLH_HEADER, -1, header));) {
        char *name = arena_text(errand->arena, header->name);
        for (char *letter = name; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        map_put_text(&errand->answer_headers, name, arena_text(errand->arena, header->value));
    }
}

static void conclude(struct courier *courier, CURL *transfer, CURLcode result, struct errand **ended)
{
    struct errand *errand;
    long status = 0;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(transfer, CURLINFO_PRIVATE, &errand);
    curl_easy_getinfo(transfer, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(transfer, CURLINFO_RETRY_AFTER, &retry_after);
    errand->duration_ms = clock_now_ms() - errand->started_at;
    errand->status = status ? status : ABSENT;
    errand->retry_after_seconds = retry_after;
    keep_headers(errand);
    errand->error = result == CURLE_OK ? NULL : errand->error ? errand->error : curl_easy_strerror(result);
    curl_multi_remove_handle(courier->transfers, transfer);
    curl_easy_cleanup(transfer);
    DL_DELETE(courier->under_way, errand);
    DL_APPEND(*ended, errand);
}

void courier_work(struct courier *courier, int64_t timeout_ms, struct errand **ended)
{
    int count;
    curl_multi_poll(courier->transfers, NULL, 0, (int)larger(timeout_ms, 0), NULL);
    curl_multi_perform(courier->transfers, &count);
    for (const CURLMsg *message; (message = curl_multi_info_read(courier->transfers, &count));)
        conclude(courier, message->easy_handle, message->data.result, ended);
}

void courier_wake(struct courier *courier)
{
    curl_multi_wakeup(courier->transfers);
}

void courier_free(struct courier *courier, struct errand **abandoned)
{
    while (courier->under_way)
        conclude(courier, courier->under_way->transfer, CURLE_ABORTED_BY_CALLBACK, abandoned);
    curl_multi_cleanup(courier->transfers);
    curl_global_cleanup();
    free(courier);
}

static pthread_key_t own_courier;

static void free_own_courier(void *courier)
{
    courier_free(courier, &(struct errand *){NULL});
}

static void create_key(void)
{
    REQUIRE(pthread_key_create(&own_courier, free_own_courier) == 0);
}

static void measure(const struct errand *errand, const char *provider)
{
    static const struct metric CALLS = {"shopd_provider_call_duration_seconds",
                                        METRIC_HISTOGRAM,
                                        "Calls to payment, login and captcha providers",
                                        {"provider", "outcome"}};
    bool has_failed = errand->error || errand->status >= 500 || errand->status == 429;
    RECORD(&CALLS, errand->duration_ms * 1000, provider,
           has_failed              ? "failed"
           : errand->status >= 400 ? "refused"
                                   : "ok");
}

void errand_run(struct errand *errand, const char *provider)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_key);
    if (!pthread_getspecific(own_courier))
        pthread_setspecific(own_courier, courier_new());
    struct courier *courier = pthread_getspecific(own_courier);
    courier_send(courier, errand);
    for (struct errand *ended = NULL; !ended;) {
        if (crew_is_stopping())
            conclude(courier, errand->transfer, CURLE_ABORTED_BY_CALLBACK, &ended);
        else
            courier_work(courier, STOP_CHECK_MS, &ended);
    }
    measure(errand, provider);
}

json_t *errand_json(const struct errand *errand)
{
    if (errand->error || !errand->answer.size)
        return NULL;
    return json_in_arena(errand->arena, json_loadb(errand->answer.data, errand->answer.size, 0, NULL));
}

const char *form_encode(struct arena *arena, const char *const *pairs)
{
    struct buffer form = {.arena = arena};
    for (; pairs[0]; pairs += 2) {
        if (!pairs[1])
            continue;
        char *value = curl_easy_escape(NULL, pairs[1], 0);
        buffer_add_text(&form, arena_format(arena, "%s%s=%s", form.size ? "&" : "", pairs[0], value));
        curl_free(value);
    }
    return buffer_text(&form);
}
