/* The few OpenSSL operations that shopd needs. All are thread-safe. */
#pragma once

#include "shopd/core/arena.h"

struct digest {
    unsigned char bytes[32];
};

void random_bytes(void *out, size_t size);
struct digest sha256(const void *data, size_t size);
struct digest hmac_sha256(const void *key, size_t key_size, const void *data, size_t size);
bool secrets_equal(const char *given, const char *secret); /* in constant time */

char *random_secret(struct arena *arena); /* 192 bits, as base64url */

char *hex_encode(struct arena *arena, const void *data, size_t size); /* in lower case */
char *base64_encode(struct arena *arena, const void *data, size_t size);
char *base64url_encode(struct arena *arena, const void *data, size_t size); /* unpadded */

/* NULL when `text` is not base64, or not unpadded base64url. */
char *base64_decode(struct arena *arena, const char *text, size_t *size);
char *base64url_decode(struct arena *arena, const char *text, size_t length, size_t *size);
