#pragma once

#include "shopd/web/web.h"

/* Their module is the config. */
extern const struct route SHOP_ROUTES[], PAGE_ROUTES[];

/* Replies with a file of the bundle, or ERR_NOT_FOUND. */
const struct problem *reply_file(struct request *request, const char *name);

/* Values for Content-Security-Policy. */
extern const char *const OWN_FILES_POLICY, *const CONSOLE_POLICY;
const char *storefront_policy(struct arena *arena, const struct config *config);
