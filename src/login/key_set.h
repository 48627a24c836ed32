/* An identity provider's public keys. */
#pragma once

#include "shopd/core/json.h"

struct key_set {
    struct arena *arena; /* which holds the set */
    struct list keys;
};

/* From a JWKS, or from PEM public keys or certificates. Keys that are not for RS256 or ES256 signatures are
 * passed over. NULL if none is left. */
struct key_set *key_set_parse(const char *text);
void key_set_free(struct key_set *set);

enum key_verdict { KEY_UNKNOWN, KEY_REFUSES, KEY_ACCEPTS };
enum key_verdict key_set_verify(const struct key_set *set, struct arena *arena, const json_t *header,
                                const char *token);
