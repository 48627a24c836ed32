#include "shopd/core/config.h"

#include "shopd/core/log.h"
#include "shopd/core/network.h"
#include "shopd/core/url.h"

#include <ctype.h>
#include <errno.h>
#include <ini.h>
#include <libpq-fe.h>
#include <limits.h>
#include <stdlib.h>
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

#define SETTING(name) MEMBER(struct config, name)
static const struct shape SETTINGS =
    SHAPE(struct config,
          {SETTING(listen), FIELD_TEXT, .min = 1, .max = VALUE_MAX, .fallback = "127.0.0.1:8080",
           .check = check_listen},
          {SETTING(postgres_url), FIELD_TEXT, .min = 1, .max = VALUE_MAX, .check = check_postgres_url},
          {SETTING(redis_url), FIELD_TEXT, .min = 1, .max = VALUE_MAX, .check = check_redis_url},
          {SETTING(redis_prefix), FIELD_TEXT, .max = 64, .fallback = "shopd:"},
          {SETTING(jwt_secret), FIELD_TEXT, .min = SECRET_MIN, .max = VALUE_MAX},
          {SETTING(admin_key), FIELD_TEXT, .min = SECRET_MIN, .max = VALUE_MAX},
          {SETTING(currency), FIELD_TEXT, .min = 3, .max = 3, .fallback = "CNY", .check = check_currency},
          {SETTING(log_level), FIELD_CHOICE, .choices = LOG_LEVELS, .fallback = "info"},
          {SETTING(time_zone), FIELD_TEXT, .min = 1, .max = 64, .fallback = "UTC", .check = check_time_zone},
          {SETTING(flash_slot_hours), FIELD_INT, .min = 1, .max = 24, .fallback = "2"},
          {SETTING(trusted_proxies), FIELD_TEXT, .max = VALUE_MAX, .fallback = "", .check = check_networks},
          {SETTING(captcha_verify_url), FIELD_TEXT, .min = 1, .max = VALUE_MAX, .check = check_web_url},
          {SETTING(captcha_secret), FIELD_TEXT, .min = 1, .max = VALUE_MAX},
          {SETTING(max_waiting_requests), FIELD_INT, .min = 1, .max = 1000000, .fallback = "8192"},
          {SETTING(webhooks_allow_private), FIELD_BOOL},
          {SETTING(http_threads), FIELD_INT, .min = 0, .max = 64, .fallback = "0"},
          {SETTING(worker_threads), FIELD_INT, .min = 1, .max = 64, .fallback = "5"},
          {SETTING(max_connections), FIELD_INT, .min = 16, .max = 1000000, .fallback = "20000"});

struct sources {
    struct arena *arena;
    struct map file;
    const char *unknown_key;
};

static int remember(void *context, const char *section, const char *key, const char *value)
{
    (void)section;
    struct sources *sources = context;
    if (!shape_field(&SETTINGS, key) && !sources->unknown_key)
        sources->unknown_key = arena_text(sources->arena, key);
    map_put_text(&sources->file, key, arena_text(sources->arena, value));
    return 1;
}

static const char *read_file(struct sources *sources, const char *path)
{
    /* A secret or a connection string may be long, and may hold a semicolon. */
    ini_max_line = 4 * VALUE_MAX;
    ini_allow_inline_comments = ini_allow_multiline = false;
    int bad_line = ini_parse(path, remember, sources);
    if (bad_line < 0)
        return arena_format(sources->arena, "cannot read %s: %s", path, strerror(errno));
    if (bad_line)
        return arena_format(sources->arena, "%s, line %d: expected key = value", path, bad_line);
    if (sources->unknown_key)
        return arena_format(sources->arena, "%s: %s is not a setting", path, sources->unknown_key);
    return NULL;
}

static const char *variable_for(struct arena *arena, const char *key)
{
    char *variable = arena_format(arena, "SHOPD_%s", key);
    for (char *letter = variable; *letter; letter++)
        *letter = (char)toupper(*letter);
    return variable;
}

static const char *look_up(void *context, const char *key)
{
    struct sources *sources = context;
    const char *value = getenv(variable_for(sources->arena, key));
    return value ? value : map_get_text(&sources->file, key);
}

static const char *first_missing(struct sources *sources, const char *const *keys)
{
    for (; *keys; keys++)
        if (!look_up(sources, *keys))
            return arena_format(sources->arena, "%s is not set: put it in the --config file or in %s", *keys,
                                variable_for(sources->arena, *keys));
    return NULL;
}

/* These keys are set together or not at all. */
static const char *half_configured(struct sources *sources, const char *const *keys)
{
    for (const char *const *key = keys; *key; key++)
        if (look_up(sources, *key))
            return first_missing(sources, keys);
    return NULL;
}

const char *config_load(struct arena *arena, const char *path, const char *const *needed,
                        struct config *config)
{
    struct sources sources = {.arena = arena, .file = {.arena = arena}};
    const char *error = path ? read_file(&sources, path) : NULL;
    if (error)
        return error;
    *config = (struct config){0};
    const struct problem *problem = fields_from_texts(arena, &SETTINGS, look_up, &sources, config);
    if (problem)
        return arena_format(arena, "%s (%s)", problem->detail, variable_for(arena, problem->field));
    static const char *const CAPTCHA[] = {"captcha_verify_url", "captcha_secret", NULL};
    error = first_missing(&sources, needed);
    return error ? error : half_configured(&sources, CAPTCHA);
}
