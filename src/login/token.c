#include "shopd/login/token.h"

#include "identity_provider.h"
#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"

enum { CLOCK_SKEW_SECONDS = 60 }; /* allowed on "not before" only: the issuer's clock may run ahead */

/* {"alg":"HS256","typ":"JWT"}, which nearly every issuer writes to the letter. */
#define USUAL_HEADER "eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9."
/* {"alg":"HS256","kid":"shopd-login"} */
#define OWN_HEADER "eyJhbGciOiJIUzI1NiIsImtpZCI6InNob3BkLWxvZ2luIn0."

enum source { FROM_MERCHANT, FROM_SHOPD, FROM_PROVIDER };

static const char *check_length(const char *subject)
{
    return subject && *subject && strlen(subject) <= SUBJECT_BYTES_MAX ? NULL
                                                                       : "must be a text of 1 to 128 bytes";
}

const char *check_subject(const char *user_id)
{
    return user_id && *user_id == '~' ? "must not start with ~, which is reserved" : check_length(user_id);
}

static const char *mac_of(struct arena *arena, const char *secret, enum source source, const char *text,
                          size_t length)
{
    static const char LABEL[] = "own logins";
    struct digest mac;
    if (source == FROM_SHOPD) {
        struct digest key = hmac_sha256(secret, strlen(secret), LABEL, sizeof LABEL);
        mac = hmac_sha256(key.bytes, sizeof key.bytes, text, length);
    } else {
        mac = hmac_sha256(secret, strlen(secret), text, length);
    }
    return base64url_encode(arena, mac.bytes, sizeof mac.bytes);
}

const char *token_issue(struct arena *arena, const char *secret, const char *user_id, int64_t expires_at_ms)
{
    enum source source = *user_id == '~' ? FROM_SHOPD : FROM_MERCHANT;
    struct buffer claims = {.arena = arena};
    emit_object(&claims, NULL);
    emit_text(&claims, "sub", user_id);
    emit_int(&claims, "exp", expires_at_ms / SECOND_MS);
    emit_object_end(&claims);
    const char *text = arena_format(arena, "%s%s", source == FROM_SHOPD ? OWN_HEADER : USUAL_HEADER,
                                    base64url_encode(arena, claims.data, claims.size));
    return arena_format(arena, "%s.%s", text, mac_of(arena, secret, source, text, strlen(text)));
}

static json_t *decode_part(struct arena *arena, const char *start, const char *end)
{
    size_t size;
    const char *json = base64url_decode(arena, start, (size_t)(end - start), &size);
    return json ? json_in_arena(arena, json_loadb(json, size, JSON_REJECT_DUPLICATES, NULL)) : NULL;
}

static const struct problem *refuse(struct arena *arena, const char *reason)
{
    return problem_at(arena, &ERR_UNAUTHORIZED, NULL, "%s", reason);
}

static const struct problem *check_mac(struct arena *arena, const struct config *config, enum source source,
                                       const char *token)
{
    const char *last_dot = strrchr(token, '.');
    const char *secrets[] = {config->jwt_secret, config->jwt_previous_secret, NULL};
    for (const char **secret = secrets; *secret; secret++)
        if (secrets_equal(last_dot + 1, mac_of(arena, *secret, source, token, (size_t)(last_dot - token))))
            return NULL;
    return refuse(arena, "the token is not signed with this shop's key");
}

/* The header only chooses among our own keys, and each of them has one algorithm. */
static const struct problem *check_signature(struct arena *arena, const struct config *config,
                                             struct identity_provider *provider, const char *token,
                                             enum source *source)
{
    *source = strncmp(token, OWN_HEADER, strlen(OWN_HEADER)) == 0 ? FROM_SHOPD : FROM_MERCHANT;
    if (*source == FROM_SHOPD || strncmp(token, USUAL_HEADER, strlen(USUAL_HEADER)) == 0)
        return check_mac(arena, config, *source, token);
    const json_t *header = decode_part(arena, token, strchr(token, '.'));
    if (json_object_get(header, "crit"))
        return refuse(arena, "the token has a critical extension");
    if (json_text_is(header, "alg", "HS256"))
        return check_mac(arena, config, *source, token);
    if (!provider)
        return refuse(arena, "the token is not signed with HS256");
    *source = FROM_PROVIDER;
    return identity_provider_check(provider, arena, header, token);
}

static const char *time_fault(const json_t *claims, int64_t now_ms)
{
    const json_t *expires = json_object_get(claims, "exp"), *not_before = json_object_get(claims, "nbf");
    double now = (double)now_ms / SECOND_MS;
    if (!json_is_number(expires))
        return "the token has no exp";
    if (json_number_value(expires) <= now)
        return "the token has expired";
    if (not_before &&
        (!json_is_number(not_before) || json_number_value(not_before) > now + CLOCK_SKEW_SECONDS))
        return "the token is not valid yet";
    return NULL;
}

static const char *party_fault(const json_t *claims, const struct config *config)
{
    if (!json_text_is(claims, "iss", config->idp_issuer))
        return "the token has another issuer";
    const json_t *audiences = json_object_get(claims, "aud");
    bool is_for_us = json_text_is(claims, "aud", config->idp_audience);
    for (size_t i = 0; i < json_array_size(audiences); i++) {
        const char *audience = json_string_value(json_array_get(audiences, i));
        is_for_us |= audience && strcmp(audience, config->idp_audience) == 0;
    }
    return is_for_us ? NULL : "the token is for another audience";
}

const struct problem *token_verify(struct arena *arena, const struct config *config,
                                   struct identity_provider *provider, const char *token, int64_t now_ms,
                                   const char **user_id)
{
    const char *first_dot = strchr(token, '.'), *last_dot = strrchr(token, '.');
    if (first_dot == last_dot)
        return refuse(arena, "the token is not a JWT");
    enum source source;
    const struct problem *problem = check_signature(arena, config, provider, token, &source);
    if (problem)
        return problem;
    const json_t *claims = decode_part(arena, first_dot + 1, last_dot);
    const char *fault = time_fault(claims, now_ms), *subject = json_text_at(claims, "sub");
    if (fault || (source == FROM_PROVIDER && (fault = party_fault(claims, config))))
        return refuse(arena, fault);
    if ((fault = source == FROM_MERCHANT ? check_subject(subject) : check_length(subject)))
        return refuse(arena, arena_format(arena, "the token's sub %s", fault));
    *user_id =
        source == FROM_PROVIDER ? arena_format(arena, "~idp.%s:%s", config->idp_name, subject) : subject;
    return NULL;
}
