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
    const char *redis_sentinels, *redis_sentinel_password;
    const char *cors_origins, *public_url, *captcha_site_key, *captcha_script_url;
    const char *shop_name, *merchant_login_url;
    bool access_log, storefront;

    /* Logins. A source is on if its first setting is there. */
    const char *jwt_previous_secret;
    int64_t login_hours;
    bool guest_login;
    const char *idp_issuer, *idp_audience, *idp_jwks_url, *idp_keys, *idp_name;
    const char *wechat_appid, *wechat_secret, *wechat_token, *wechat_aes_key, *wechat_url;
    const char *wechat_mini_appid, *wechat_mini_secret;

    /* Payment providers, likewise. */
    bool sandbox_payments;
    const char *wechat_pay_mchid, *wechat_pay_appid, *wechat_pay_serial, *wechat_pay_private_key;
    const char *wechat_pay_api_v3_key, *wechat_pay_public_key_id, *wechat_pay_public_key, *wechat_pay_url;
    const char *stripe_secret_key, *stripe_publishable_key, *stripe_webhook_secret, *stripe_url;
};

/* `path` may be NULL. `needed` lists the settings without a default that the command cannot do without.
 * Returns what is wrong, never quoting a value, or NULL. */
const char *config_load(struct arena *arena, const char *path, const char *const *needed,
                        struct config *config);
