#include "shopd/http/token.h"

#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"
#include "shopd/core/json.h"

enum { CLOCK_SKEW_SECONDS = 60 }; /* allowed on "not before" only: the issuer's clock may run ahead */

/* {"alg":"HS256","typ":"JWT"}, which nearly every issuer writes to the letter. */
#define USUAL_HEADER "eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9."

const char *user_id_fault(const char *user_id)
{
    if (!user_id || !*user_id || strlen(user_id) > USER_ID_BYTES_MAX)
        return "the user id (sub) must be a text of 1 to 128 bytes";
    return *user_id == '~' ? "user ids that start with ~ are reserved" : NULL;
}

static const char *signature_of(struct arena *arena, const char *secret, const char *text, size_t length)
{
    struct digest mac = hmac_sha256(secret, strlen(secret), text, length);
    return base64url_encode(arena, mac.bytes, sizeof mac.bytes);
}

const char *token_issue(struct arena *arena, const char *secret, const char *user_id, int64_t expires_at_ms)
{
    struct buffer claims = {.arena = arena};
    emit_object(&claims, NULL);
    emit_text(&claims, "sub", user_id);
    emit_int(&claims, "exp", expires_at_ms / SECOND_MS);
    emit_object_end(&claims);
    const char *text =
        arena_format(arena, USUAL_HEADER "%s", base64url_encode(arena, claims.data, claims.size));
    return arena_format(arena, "%s.%s", text, signature_of(arena, secret, text, strlen(text)));
}

static json_t *decode_part(struct arena *arena, const char *start, const char *end)
{
    size_t size;
    const char *json = base64url_decode(arena, start, (size_t)(end - start), &size);
    return json ? json_in_arena(arena, json_loadb(json, size, JSON_REJECT_DUPLICATES, NULL)) : NULL;
}

static bool header_is_ours(struct arena *arena, const char *token, const char *end)
{
    if (strncmp(token, USUAL_HEADER, strlen(USUAL_HEADER)) == 0)
        return true;
    json_t *header = decode_part(arena, token, end);
    const char *algorithm = json_string_value(json_object_get(header, "alg"));
    return algorithm && strcmp(algorithm, "HS256") == 0 && !json_object_get(header, "crit");
}

const char *token_verify(struct arena *arena, const char *secret, const char *token, int64_t now_ms,
                         const char **user_id)
{
    const char *first_dot = strchr(token, '.'), *last_dot = strrchr(token, '.');
    if (first_dot == last_dot)
        return "the token is not a JWT";
    /* The signature comes first, so that only a trusted issuer's JSON is ever parsed. */
    if (!secrets_equal(last_dot + 1, signature_of(arena, secret, token, (size_t)(last_dot - token))) ||
        !header_is_ours(arena, token, first_dot))
        return "the token is not signed with this shop's key and HS256";

    json_t *claims = decode_part(arena, first_dot + 1, last_dot);
    json_t *expires = json_object_get(claims, "exp"), *not_before = json_object_get(claims, "nbf");
    double now = (double)now_ms / SECOND_MS;
    if (!json_is_number(expires))
        return "the token has no exp";
    if (json_number_value(expires) <= now)
        return "the token has expired";
    if (not_before &&
        (!json_is_number(not_before) || json_number_value(not_before) > now + CLOCK_SKEW_SECONDS))
        return "the token is not valid yet";
    *user_id = json_string_value(json_object_get(claims, "sub"));
    return user_id_fault(*user_id);
}
