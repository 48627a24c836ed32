/* Standard Webhooks. */
#include "service.h"

#include "shopd/core/crypto.h"

#include <inttypes.h>

enum { SECRET_BYTES = 33 };
#define SECRET_PREFIX "whsec_"

const char *webhook_secret_new(struct arena *arena)
{
    unsigned char key[SECRET_BYTES];
    random_bytes(key, sizeof key);
    return arena_format(arena, SECRET_PREFIX "%s", base64_encode(arena, key, sizeof key));
}

void webhook_sign(struct list *headers, const char *secret, const char *event_id, int64_t timestamp,
                  const char *body)
{
    struct arena *arena = headers->arena;
    size_t key_size;
    const char *key = base64_decode(arena, secret + strlen(SECRET_PREFIX), &key_size);
    REQUIRE(key);
    const char *text = arena_format(arena, "%s.%" PRId64 ".%s", event_id, timestamp, body);
    struct digest mac = hmac_sha256(key, key_size, text, strlen(text));
    list_add(headers, arena_format(arena, "webhook-id: %s", event_id));
    list_add(headers, arena_format(arena, "webhook-timestamp: %" PRId64, timestamp));
    list_add(headers, arena_format(arena, "webhook-signature: v1,%s",
                                   base64_encode(arena, mac.bytes, sizeof mac.bytes)));
}
