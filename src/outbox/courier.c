#include "courier.h"

#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"
#include "shopd/core/network.h"

#include <curl/curl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <utlist.h>

enum { SECRET_BYTES = 33, CONNECT_MS_MAX = 5000, ANSWER_BYTES_MAX = 65536, IDLE_CONNECTIONS_MAX = 256 };
#define SECRET_PREFIX "whsec_"

struct courier {
    CURLM *transfers;
    bool allow_private;
    struct attempt *under_way;
};

const char *webhook_secret_new(struct arena *arena)
{
    unsigned char key[SECRET_BYTES];
    random_bytes(key, sizeof key);
    return arena_format(arena, SECRET_PREFIX "%s", base64_encode(arena, key, sizeof key));
}

const char *webhook_signature(struct arena *arena, const char *secret, const char *event_id,
                              int64_t timestamp, const char *body)
{
    size_t key_size;
    const char *key = base64_decode(arena, secret + strlen(SECRET_PREFIX), &key_size);
    REQUIRE(key);
    const char *text = arena_format(arena, "%s.%" PRId64 ".%s", event_id, timestamp, body);
    struct digest mac = hmac_sha256(key, key_size, text, strlen(text));
    return arena_format(arena, "v1,%s", base64_encode(arena, mac.bytes, sizeof mac.bytes));
}

struct courier *courier_new(bool allow_private)
{
    struct courier *courier = allocate(sizeof *courier);
    REQUIRE(curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK);
    *courier = (struct courier){curl_multi_init(), allow_private, NULL};
    curl_multi_setopt(courier->transfers, CURLMOPT_MAXCONNECTS, (long)IDLE_CONNECTIONS_MAX);
    return courier;
}

/* The address is judged as it is dialled, so no name can resolve to one thing now and another later. */
static curl_socket_t open_public_socket(void *context, curlsocktype purpose, struct curl_sockaddr *peer)
{
    (void)purpose;
    if (ip_is_public(ip_of(&peer->addr)))
        return socket(peer->family, peer->socktype | SOCK_CLOEXEC, peer->protocol);
    ((struct attempt *)context)->error = "the address is private, and webhooks_allow_private is off";
    return CURL_SOCKET_BAD;
}

static size_t discard(const char *bytes, size_t size, size_t count, void *context)
{
    (void)bytes;
    size_t *received = context;
    return (*received += size * count) <= ANSWER_BYTES_MAX ? size * count : 0;
}

static void free_headers(void *headers)
{
    curl_slist_free_all(headers);
}

static struct curl_slist *headers_of(const struct attempt *attempt)
{
    struct arena *arena = attempt->arena;
    int64_t timestamp = attempt->started_at / SECOND_MS;
    const char *lines[] = {
        "Content-Type: application/json",
        "Expect:",
        arena_format(arena, "webhook-id: %s", attempt->event_id),
        arena_format(arena, "webhook-timestamp: %" PRId64, timestamp),
        arena_format(arena, "webhook-signature: %s",
                     webhook_signature(arena, attempt->secret, attempt->event_id, timestamp, attempt->body)),
    };
    struct curl_slist *headers = NULL;
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        headers = curl_slist_append(headers, lines[i]);
    arena_on_free(arena, free_headers, headers);
    return headers;
}

void courier_send(struct courier *courier, struct attempt *attempt)
{
    CURL *transfer = attempt->transfer = curl_easy_init();
    REQUIRE(transfer);
    attempt->started_at = clock_now_ms();
    curl_easy_setopt(transfer, CURLOPT_PRIVATE, attempt);
    curl_easy_setopt(transfer, CURLOPT_URL, attempt->url);
    curl_easy_setopt(transfer, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(transfer, CURLOPT_PROXY, ""); /* a proxy from the environment would hide the address */
    curl_easy_setopt(transfer, CURLOPT_USERAGENT, "shopd/" SHOPD_VERSION);
    curl_easy_setopt(transfer, CURLOPT_HTTPHEADER, headers_of(attempt));
    curl_easy_setopt(transfer, CURLOPT_POSTFIELDS, attempt->body);
    curl_easy_setopt(transfer, CURLOPT_WRITEFUNCTION, discard);
    curl_easy_setopt(transfer, CURLOPT_WRITEDATA, ARENA_NEW(attempt->arena, size_t));
    curl_easy_setopt(transfer, CURLOPT_TIMEOUT_MS, (long)ATTEMPT_MS_MAX);
    curl_easy_setopt(transfer, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_MS_MAX);
    curl_easy_setopt(transfer, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(transfer, CURLOPT_QUICK_EXIT, 1L); /* a hanging DNS look-up must not be waited for */
    if (!courier->allow_private) {
        curl_easy_setopt(transfer, CURLOPT_OPENSOCKETFUNCTION, open_public_socket);
        curl_easy_setopt(transfer, CURLOPT_OPENSOCKETDATA, attempt);
    }
    curl_multi_add_handle(courier->transfers, transfer);
    DL_APPEND(courier->under_way, attempt);
}

const struct attempt *courier_under_way(const struct courier *courier)
{
    return courier->under_way;
}

static void withdraw(struct courier *courier, struct attempt *attempt)
{
    curl_multi_remove_handle(courier->transfers, attempt->transfer);
    curl_easy_cleanup(attempt->transfer);
    DL_DELETE(courier->under_way, attempt);
}

static struct attempt *conclude(struct courier *courier, CURL *transfer, CURLcode result)
{
    struct attempt *attempt;
    long status = 0;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(transfer, CURLINFO_PRIVATE, &attempt);
    curl_easy_getinfo(transfer, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(transfer, CURLINFO_RETRY_AFTER, &retry_after);
    attempt->duration_ms = clock_now_ms() - attempt->started_at;
    attempt->http_status = status ? status : ABSENT;
    attempt->retry_after_seconds = retry_after;
    attempt->error = status ? NULL : attempt->error ? attempt->error : curl_easy_strerror(result);
    withdraw(courier, attempt);
    return attempt;
}

void courier_work(struct courier *courier, int64_t timeout_ms, struct attempt **ended)
{
    int count;
    curl_multi_poll(courier->transfers, NULL, 0, (int)larger(timeout_ms, 0), NULL);
    curl_multi_perform(courier->transfers, &count);
    for (const CURLMsg *message; (message = curl_multi_info_read(courier->transfers, &count));) {
        struct attempt *attempt = conclude(courier, message->easy_handle, message->data.result);
        DL_APPEND(*ended, attempt);
    }
}

void courier_wake(struct courier *courier)
{
    curl_multi_wakeup(courier->transfers);
}

void courier_free(struct courier *courier)
{
    for (struct attempt *attempt; (attempt = courier->under_way);) {
        withdraw(courier, attempt);
        arena_free(attempt->arena);
    }
    curl_multi_cleanup(courier->transfers);
    curl_global_cleanup();
    free(courier);
}
