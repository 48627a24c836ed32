/* As a token, the input is refused. As a JWT's header and claims, a line each, it is signed by the merchant
 * and by an identity provider, and can make a buyer of that source alone. */
#include "../../src/login/identity_provider.h"
#include "fuzz.h"
#include "shopd/core/crypto.h"
#include "shopd/core/signing.h"
#include "shopd/login/token.h"

#define NOW_SECONDS INT64_C(1800000000)

static const struct config CONFIG = {
    .jwt_secret = "the merchant's secret",
    .idp_issuer = "https://idp.example",
    .idp_audience = "shop",
    .idp_name = "idp",
    .idp_keys = "{\"keys\":[{\"kty\":\"EC\",\"crv\":\"P-256\",\"kid\":\"k\","
                "\"x\":\"axfR8uEsQkf4vOblY6RA8ncDfYEt6zOg9KE5RdiYwpY\","
                "\"y\":\"T-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU\"}]}",
};

static bool provider_has_signed;

bool is_signed(EVP_PKEY *key, const void *data, size_t size, const void *signature, size_t signature_size)
    REPLACES(signature_holds);

bool is_signed(EVP_PKEY *key, const void *data, size_t size, const void *signature, size_t signature_size)
{
    (void)key, (void)data, (void)size, (void)signature, (void)signature_size;
    return provider_has_signed;
}

/* NULL if it is refused. A provider remembers the tokens that it has accepted, so forged ones go to another.
 */
static const char *buyer_of(struct arena *arena, const char *token)
{
    static struct identity_provider *providers[2];
    const char *user_id = NULL, *error;
    if (!providers[provider_has_signed])
        REQUIRE(providers[provider_has_signed] = identity_provider_new(lasting_arena(), &CONFIG, &error));
    const struct problem *problem =
        token_verify(arena, &CONFIG, providers[provider_has_signed], token, NOW_SECONDS * 1000, &user_id);
    if (problem)
        require_sound_refusal(arena, problem);
    return problem ? NULL : user_id;
}

static void require_claimed(struct arena *arena, const char *user_id, const char *prefix,
                            const char *claims_json)
{
    const json_t *claims = json_in_arena(arena, json_loads(claims_json, 0, NULL));
    const char *subject = json_text_at(claims, "sub");
    REQUIRE(subject && *subject && strlen(subject) <= 128 && (*prefix || *subject != '~'));
    REQUIRE(strcmp(user_id, arena_format(arena, "%s%s", prefix, subject)) == 0);
    REQUIRE(json_number_value(json_object_get(claims, "exp")) > NOW_SECONDS);
    REQUIRE(!*prefix || json_text_is(claims, "iss", CONFIG.idp_issuer));
}

void fuzz(struct arena *arena, char *text, size_t size)
{
    (void)size;
    provider_has_signed = false;
    REQUIRE(!buyer_of(arena, text));

    const char *header = next_line(&text), *user_id;
    const char *parts = arena_format(arena, "%s.%s", base64url_encode(arena, header, strlen(header)),
                                     base64url_encode(arena, text, strlen(text)));
    struct digest mac = hmac_sha256(CONFIG.jwt_secret, strlen(CONFIG.jwt_secret), parts, strlen(parts));
    if ((user_id = buyer_of(
             arena, arena_format(arena, "%s.%s", parts, base64url_encode(arena, &mac, sizeof mac))))) {
        REQUIRE(json_text_is(json_in_arena(arena, json_loads(header, 0, NULL)), "alg", "HS256"));
        require_claimed(arena, user_id, "", text);
    }

    provider_has_signed = true;
    const char signature[64] = {1};
    if ((user_id = buyer_of(arena, arena_format(arena, "%s.%s", parts,
                                                base64url_encode(arena, signature, sizeof signature)))))
        require_claimed(arena, user_id, "~idp.idp:", text);
}
