#include "shopd/core/url.h"

#include <curl/curl.h>
#include <string.h>

static char *part(struct arena *arena, CURLU *parsed, CURLUPart which)
{
    char *text = NULL;
    curl_url_get(parsed, which, &text, CURLU_URLDECODE);
    arena_on_free(arena, curl_free, text);
    return text;
}

bool url_parse(struct arena *arena, const char *text, struct url *url)
{
    CURLU *parsed = curl_url();
    bool valid = curl_url_set(parsed, CURLUPART_URL, text, CURLU_NON_SUPPORT_SCHEME) == CURLUE_OK;
    char *host = part(arena, parsed, CURLUPART_HOST);
    if (host && *host == '[')
        host = arena_copy(arena, host + 1, strlen(host) - 2);
    *url = (struct url){
        .scheme = part(arena, parsed, CURLUPART_SCHEME),
        .host = host,
        .port = part(arena, parsed, CURLUPART_PORT),
        .user = part(arena, parsed, CURLUPART_USER),
        .password = part(arena, parsed, CURLUPART_PASSWORD),
        .path = part(arena, parsed, CURLUPART_PATH),
    };
    curl_url_cleanup(parsed);
    return valid && url->host && url->path;
}

bool url_parse_address(struct arena *arena, const char *host_and_port, struct url *url)
{
    return url_parse(arena, arena_format(arena, "tcp://%s", host_and_port), url) && url->port &&
           strcmp(url->path, "/") == 0;
}
