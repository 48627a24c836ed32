/* What the files of the login module share. */
#pragma once

#include "shopd/login/login.h"

struct login {
    const struct config *config;
    struct identity_provider *provider; /* or NULL */
    struct staff_keys *staff_keys;
    struct lane *workers;
    struct crew *staff_crew;
};

/* login.c */
const struct problem *reply_login(struct request *request, const char *user_id);

/* staff_keys.c */
struct staff_keys *staff_keys_new(struct arena *arena);
void staff_keys_load(struct db *db, struct staff_keys *keys);
const struct problem *staff_keys_identify(struct staff_keys *keys, struct request *request, const char *key);

extern const struct route STAFF_KEY_ROUTES[];
