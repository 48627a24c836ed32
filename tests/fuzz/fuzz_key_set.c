/* An identity provider's keys, as a JWKS or as PEM. None of them accepts a token that nobody signed. */
#include "../../src/login/key_set.h"
#include "fuzz.h"
#include "shopd/core/crypto.h"

static void require_refusal(const struct key_set *set, struct arena *arena, const char *algorithm,
                            size_t size)
{
    const char *token =
        arena_format(arena, "e30.e30.%s", base64url_encode(arena, arena_alloc(arena, size), size));
    REQUIRE(key_set_verify(set, arena, json_in_arena(arena, json_pack("{ss}", "alg", algorithm)), token) !=
            KEY_ACCEPTS);
}

void fuzz(struct arena *arena, char *text, size_t size)
{
    (void)size;
    struct key_set *set = key_set_parse(text);
    if (!set)
        return;
    require_refusal(set, arena, "ES256", 64);
    require_refusal(set, arena, "RS256", 256);
    key_set_free(set);
}
