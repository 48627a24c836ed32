/* What the files of the login module share. */
#pragma once

#include "shopd/login/login.h"

struct login {
    const struct config *config;
    struct identity_provider *provider; /* or NULL */
    struct staff_keys *staff_keys;
    struct lane *workers;
    struct wechat_api *wechat;
    struct crew *staff_crew, *wechat_crew;
};

/* login.c */
const struct problem *reply_login(struct request *request, const char *user_id);

const char *secret_hash(struct arena *arena, const char *secret); /* of a random one, to be stored */

/* wechat_buyers.c */
struct wechat_identity {
    const char *appid, *openid, *unionid; /* the last may be NULL */
};

/* The user id, new if need be. */
const char *wechat_buyer(struct db *db, const struct wechat_identity *identity);

/* staff_keys.c */
struct staff_keys *staff_keys_new(struct arena *arena);
void staff_keys_load(struct db *db, struct staff_keys *keys);
const struct problem *staff_keys_identify(struct staff_keys *keys, struct request *request, const char *key);

extern const struct route STAFF_KEY_ROUTES[], WECHAT_QR_ROUTES[], WECHAT_CODE_ROUTES[];
