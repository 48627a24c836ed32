/* Rules on texts that several field tables share. */
#include "shopd/core/fields.h"

#include "shopd/core/url.h"

#include <ctype.h>

const char *check_one_line(const char *text)
{
    if (*text && !text[strspn(text, " ")])
        return "must not be blank";
    for (; *text; text++)
        if (iscntrl((unsigned char)*text))
            return "must be one line, with no control characters";
    return NULL;
}

const char *check_code(const char *text)
{
    size_t length = strlen(text);
    return text_trim(text, &length) != text || text[length] ? "must not start or end with a space"
                                                            : check_one_line(text);
}

const char *check_web_url(const char *text)
{
    struct arena *arena = arena_new();
    struct url url;
    bool valid = !check_one_line(text) && !strchr(text, ' ') && url_parse(arena, text, &url) &&
                 (strcmp(url.scheme, "https") == 0 || strcmp(url.scheme, "http") == 0) &&
                 strspn(text + strlen(url.scheme) + 1, "/") == 2; /* libcurl also takes one or three */
    arena_free(arena);
    return valid ? NULL : "must be an http or https URL";
}
