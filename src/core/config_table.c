/* Every setting of the daemon, with its default and its rule. */
#include "config_table.h"

#include "shopd/core/log.h"
#include "shopd/core/network.h"
#include "shopd/core/url.h"

#include <ctype.h>
#include <libpq-fe.h>
#include <limits.h>
#include <sys/stat.h>

enum { VALUE_MAX = 4096, SECRET_MIN = 32 };

static const char *check_listen(const char *text)
{
    struct arena *arena = arena_new();
    struct url url;
    bool valid = url_parse_address(arena, text, &url);
    arena_free(arena);
    return valid ? NULL : "must be a host and a port, such as 127.0.0.1:8080 or [::1]:8080";
}

static const char *check_postgres_url(const char *text)
{
    PQconninfoOption *options = PQconninfoParse(text, NULL);
    bool valid = options;
    PQconninfoFree(options);
    return valid ? NULL : "must be a libpq connection string, such as postgresql://user@host/database";
}

static const char *check_redis_url(const char *text)
{
    struct arena *arena = arena_new();
    struct url url;
    bool valid = url_parse(arena, text, &url) && strcmp(url.scheme, "redis") == 0 &&
                 strspn(url.path + 1, "0123456789") == strlen(url.path + 1);
    arena_free(arena);
    return valid ? NULL : "must have the form redis://[user:password@]host[:port][/db]";
}

static const char *check_currency(const char *text)
{
    return strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 3 ? NULL : "must be an ISO 4217 code, such as CNY";
}

static const char *check_time_zone(const char *text)
{
    char path[PATH_MAX];
    struct stat file;
    snprintf(path, sizeof path, "/usr/share/zoneinfo/%s", text);
    bool known =
        strcmp(text, "UTC") == 0 || (!strchr(text, '.') && stat(path, &file) == 0 && S_ISREG(file.st_mode));
    return known ? NULL : "must be a zone that tzdata knows, such as Asia/Shanghai";
}

static const char *check_networks(const char *text)
{
    struct list networks = {.arena = arena_new()};
    bool valid = networks_parse(text, &networks);
    arena_free(networks.arena);
    return valid ? NULL : "must be addresses or networks, such as 127.0.0.1, 10.0.0.0/8";
}

/* A scheme and a host, to which paths are added. */
static const char *check_origin(const char *text)
{
    bool valid = !check_web_url(text) && !strpbrk(strstr(text, "://") + 3, "/?#@");
    return valid ? NULL : "must be a scheme and a host with no path, such as https://shop.example";
}

static const char *check_each(const char *text, const char *(*check)(const char *word))
{
    struct list words = {.arena = arena_new()};
    const char *fault = NULL;
    list_add_words(&words, text, ", ");
    LIST_EACH (const char, word, &words)
        fault = fault ? fault : check(word);
    arena_free(words.arena);
    return fault;
}

static const char *check_origins(const char *text)
{
    return check_each(text, check_origin);
}

static const char *check_addresses(const char *text)
{
    return check_each(text, check_listen);
}

/* For what goes into a header or a URL as it is. */
static const char *check_word(const char *text)
{
    while (isalnum((unsigned char)*text) || *text == '_' || *text == '-')
        text++;
    return *text ? "must have only letters, digits, _ and -" : NULL;
}

#define SETTING(name) MEMBER(struct config, name)
#define TEXT FIELD_TEXT, .min = 1, .max = VALUE_MAX
#define WORD TEXT, .check = check_word
const struct shape CONFIG_SETTINGS = SHAPE(
    struct config, {SETTING(listen), TEXT, .fallback = "127.0.0.1:8080", .check = check_listen},
    {SETTING(postgres_url), TEXT, .check = check_postgres_url},
    {SETTING(redis_url), TEXT, .check = check_redis_url},
    {SETTING(redis_prefix), FIELD_TEXT, .max = 64, .fallback = "shopd:"},
    {SETTING(jwt_secret), FIELD_TEXT, .min = SECRET_MIN, .max = VALUE_MAX},
    {SETTING(admin_key), FIELD_TEXT, .min = SECRET_MIN, .max = VALUE_MAX},
    {SETTING(currency), FIELD_TEXT, .min = 3, .max = 3, .fallback = "CNY", .check = check_currency},
    {SETTING(log_level), FIELD_CHOICE, .choices = LOG_LEVELS, .fallback = "info"},
    {SETTING(time_zone), FIELD_TEXT, .min = 1, .max = 64, .fallback = "UTC", .check = check_time_zone},
    {SETTING(flash_slot_hours), FIELD_INT, .min = 1, .max = 24, .fallback = "2"},
    {SETTING(trusted_proxies), FIELD_TEXT, .max = VALUE_MAX, .fallback = "", .check = check_networks},
    {SETTING(captcha_verify_url), TEXT, .check = check_web_url}, {SETTING(captcha_secret), TEXT},
    {SETTING(max_waiting_requests), FIELD_INT, .min = 1, .max = 1000000, .fallback = "8192"},
    {SETTING(webhooks_allow_private), FIELD_BOOL},
    {SETTING(http_threads), FIELD_INT, .min = 0, .max = 64, .fallback = "0"},
    {SETTING(worker_threads), FIELD_INT, .min = 1, .max = 64, .fallback = "5"},
    {SETTING(max_connections), FIELD_INT, .min = 16, .max = 1000000, .fallback = "20000"},
    {SETTING(redis_sentinels), TEXT, .check = check_addresses}, {SETTING(redis_sentinel_password), TEXT},
    {SETTING(cors_origins), FIELD_TEXT, .max = VALUE_MAX, .fallback = "", .check = check_origins},
    {SETTING(access_log), FIELD_BOOL}, {SETTING(storefront), FIELD_BOOL, .fallback = "true"},
    {SETTING(captcha_site_key), WORD}, {SETTING(captcha_script_url), TEXT, .check = check_web_url},
    {SETTING(public_url), TEXT, .check = check_origin},
    {SETTING(shop_name), FIELD_TEXT, .min = 1, .max = 100, .fallback = "Shop", .check = check_one_line},
    {SETTING(merchant_login_url), TEXT, .check = check_web_url},

    {SETTING(jwt_previous_secret), FIELD_TEXT, .min = SECRET_MIN, .max = VALUE_MAX},
    {SETTING(login_hours), FIELD_INT, .min = 1, .max = 24 * 365, .fallback = "168"},
    {SETTING(guest_login), FIELD_BOOL},
    {SETTING(idp_name), FIELD_TEXT, .min = 1, .max = 24, .fallback = "idp", .check = check_word},
    {SETTING(idp_issuer), TEXT}, {SETTING(idp_audience), TEXT},
    {SETTING(idp_jwks_url), TEXT, .check = check_web_url},
    {SETTING(idp_keys), FIELD_TEXT, .min = 1, .max = CONFIG_VALUE_BYTES_MAX}, {SETTING(wechat_appid), WORD},
    {SETTING(wechat_secret), WORD}, {SETTING(wechat_token), WORD},
    {SETTING(wechat_aes_key), FIELD_TEXT, .min = 43, .max = 43}, {SETTING(wechat_mini_appid), WORD},
    {SETTING(wechat_mini_secret), WORD},
    {SETTING(wechat_url), TEXT, .fallback = "https://api.weixin.qq.com", .check = check_origin},

    {SETTING(sandbox_payments), FIELD_BOOL}, {SETTING(wechat_pay_mchid), WORD},
    {SETTING(wechat_pay_appid), WORD}, {SETTING(wechat_pay_serial), WORD},
    {SETTING(wechat_pay_private_key), TEXT},
    {SETTING(wechat_pay_api_v3_key), FIELD_TEXT, .min = 32, .max = 32, .check = check_word},
    {SETTING(wechat_pay_public_key_id), WORD}, {SETTING(wechat_pay_public_key), TEXT},
    {SETTING(wechat_pay_url), TEXT, .fallback = "https://api.mch.weixin.qq.com", .check = check_origin},
    {SETTING(stripe_secret_key), WORD}, {SETTING(stripe_publishable_key), WORD},
    {SETTING(stripe_webhook_secret), TEXT},
    {SETTING(stripe_url), TEXT, .fallback = "https://api.stripe.com", .check = check_origin});

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define TOGETHER(...) KEYS(__VA_ARGS__), KEYS(__VA_ARGS__)

const struct config_need CONFIG_NEEDS[] = {
    {TOGETHER("captcha_verify_url", "captcha_secret")},
    {TOGETHER("captcha_site_key", "captcha_script_url")},
    {KEYS("redis_sentinel_password"), KEYS("redis_sentinels")},
    {KEYS("idp_issuer", "idp_audience", "idp_jwks_url", "idp_keys"), KEYS("idp_issuer", "idp_audience")},
    {TOGETHER("wechat_appid", "wechat_secret", "wechat_token", "wechat_aes_key")},
    {TOGETHER("wechat_mini_appid", "wechat_mini_secret")},
    {TOGETHER("wechat_pay_mchid", "wechat_pay_appid", "wechat_pay_serial", "wechat_pay_private_key",
              "wechat_pay_api_v3_key")},
    {TOGETHER("wechat_pay_public_key_id", "wechat_pay_public_key")},
    {KEYS("wechat_pay_public_key"), KEYS("wechat_pay_mchid")},
    {KEYS("wechat_appid", "wechat_pay_mchid"), KEYS("public_url")},
    {TOGETHER("stripe_secret_key", "stripe_publishable_key", "stripe_webhook_secret")},
    {0},
};
