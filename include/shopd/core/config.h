/* Settings that are fixed while the daemon runs: an INI file, overridden by SHOPD_<KEY>. */
#pragma once

#include "shopd/core/fields.h"

struct config {
    const char *listen, *postgres_url, *redis_url, *redis_prefix;
    const char *jwt_secret, *admin_key;
    const char *currency, *log_level;
    const char *time_zone, *trusted_proxies, *captcha_verify_url, *captcha_secret;
    int64_t flash_slot_hours, max_waiting_requests;
    bool webhooks_allow_private;
    int64_t http_threads, worker_threads, max_connections;
};

/* `path` may be NULL. `needed` lists the settings without a default that the command cannot do without.
 * Returns what is wrong, never quoting a value, or NULL. */
const char *config_load(struct arena *arena, const char *path, const char *const *needed,
                        struct config *config);
