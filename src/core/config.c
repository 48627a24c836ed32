/* Where settings come from: the environment, then a systemd credential with the key's name, then the INI
 * file. In the first and the last: the key itself, then the file that <key>_file names. */
#include "config_table.h"

#include <ctype.h>
#include <errno.h>
#include <ini.h>
#include <stdlib.h>
#include <unistd.h>

#define FILE_SUFFIX "_file"

struct sources {
    struct arena *arena;
    struct map file, values;
    const char *unknown_key;
};

static bool is_setting(struct arena *arena, const char *key)
{
    for (const struct field *field = CONFIG_SETTINGS.fields; field->name; field++)
        if (strcmp(key, field->name) == 0 ||
            strcmp(key, arena_format(arena, "%s" FILE_SUFFIX, field->name)) == 0)
            return true;
    return false;
}

static int remember(void *context, const char *section, const char *key, const char *value)
{
    (void)section;
    struct sources *sources = context;
    if (!is_setting(sources->arena, key) && !sources->unknown_key)
        sources->unknown_key = arena_text(sources->arena, key);
    map_put_text(&sources->file, key, arena_text(sources->arena, value));
    return 1;
}

static const char *read_file(struct sources *sources, const char *path)
{
    /* A secret or a connection string may be long, and may hold a semicolon. */
    ini_max_line = CONFIG_VALUE_BYTES_MAX;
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

/* Without the line end that an editor adds. NULL, with errno set, if it cannot be read. */
static const char *read_value(struct arena *arena, const char *path)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return NULL;
    char *text = arena_alloc(arena, CONFIG_VALUE_BYTES_MAX + 1);
    size_t size = fread(text, 1, CONFIG_VALUE_BYTES_MAX, file);
    int failure = ferror(file) ? errno : feof(file) ? 0 : EFBIG;
    fclose(file);
    while (size && isspace((unsigned char)text[size - 1]))
        text[--size] = '\0';
    errno = failure;
    return failure ? NULL : text;
}

static const char *credential_path(struct arena *arena, const char *key)
{
    const char *folder = getenv("CREDENTIALS_DIRECTORY");
    const char *path = folder ? arena_format(arena, "%s/%s", folder, key) : NULL;
    return path && access(path, F_OK) == 0 ? path : NULL;
}

static const char *gather(struct sources *sources, const char *key)
{
    struct arena *arena = sources->arena;
    const char *file_key = arena_format(arena, "%s" FILE_SUFFIX, key);
    const char *value = getenv(variable_for(arena, key)), *path = getenv(variable_for(arena, file_key));
    if (!value && !path && !(path = credential_path(arena, key))) {
        value = map_get_text(&sources->file, key);
        path = map_get_text(&sources->file, file_key);
    }
    if (!value && path && !(value = read_value(arena, path)))
        return arena_format(arena, "cannot read %s: %s", file_key, strerror(errno));
    map_put_text(&sources->values, key, (void *)value);
    return NULL;
}

static const char *look_up(void *sources, const char *key)
{
    return map_get_text(&((struct sources *)sources)->values, key);
}

static const char *first_missing(struct sources *sources, const char *const *keys)
{
    for (; *keys; keys++)
        if (!look_up(sources, *keys))
            return arena_format(sources->arena, "%s is not set: put it in the --config file or in %s", *keys,
                                variable_for(sources->arena, *keys));
    return NULL;
}

static const char *half_configured(struct sources *sources)
{
    const char *error;
    for (const struct config_need *need = CONFIG_NEEDS; need->if_any; need++)
        for (const char *const *key = need->if_any; *key; key++)
            if (look_up(sources, *key) && (error = first_missing(sources, need->then_all)))
                return arena_format(sources->arena, "%s (%s needs it)", error, *key);
    return NULL;
}

const char *config_load(struct arena *arena, const char *path, const char *const *needed,
                        struct config *config)
{
    struct sources sources = {arena, {.arena = arena}, {.arena = arena}};
    const char *error = path ? read_file(&sources, path) : NULL;
    for (const struct field *field = CONFIG_SETTINGS.fields; field->name && !error; field++)
        error = gather(&sources, field->name);
    if (error)
        return error;
    *config = (struct config){0};
    const struct problem *problem = fields_from_texts(arena, &CONFIG_SETTINGS, look_up, &sources, config);
    if (problem)
        return arena_format(arena, "%s (%s)", problem->detail, variable_for(arena, problem->field));
    error = first_missing(&sources, needed);
    return error ? error : half_configured(&sources);
}
