#include "arcade/url.h"

#include <string.h>

#include "base/words.h"

#define DIGITS "0123456789"
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define PATH_CHARACTERS DIGITS LOWER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ-._~%/"
#define AFTER_SCHEME "://"

enum { HTTP_PORT = 80, HTTPS_PORT = 443 };

size_t url_origin_length(const char *url)
{
    const char *mark = strstr(url, AFTER_SCHEME);
    const char *host = mark ? mark + strlen(AFTER_SCHEME) : url;
    return (size_t)(host - url) + strcspn(host, "/");
}

static size_t host_length(const char *host)
{
    if (*host != '[')
        return strspn(host, DIGITS LOWER_CASE ".-_");
    const size_t inside = strspn(host + 1, DIGITS "abcdef:.");
    return inside > 0 && host[1 + inside] == ']' ? inside + 2 : 0;
}

/* `origin` is in lower case. */
static bool write_origin(const char *origin, char url[URL_SIZE], taas_error *error)
{
    const bool is_secure = strstr(origin, "https" AFTER_SCHEME) == origin;
    if (!is_secure && strstr(origin, "http" AFTER_SCHEME) != origin)
        return taas_fail(error, "A URL starts with http:// or https://.");
    const char *host = strstr(origin, AFTER_SCHEME) + strlen(AFTER_SCHEME);
    const char *end = host + host_length(host);
    if (end == host || (*end && *end != ':'))
        return taas_fail(error, "\"%s\" is not a host's name or address in ASCII.",
                         WORDS_QUOTE(host));
    const uint64_t usual = is_secure ? HTTPS_PORT : HTTP_PORT;
    uint64_t port = usual;
    if (*end && (!words_number(end + 1, UINT16_MAX, &port) || port == 0))
        return taas_fail(error, "A URL's port is from 1 to %d, not \"%s\".", UINT16_MAX,
                         WORDS_QUOTE(end + 1));
    words_append(url, URL_SIZE, "%.*s", (int)(end - origin), origin);
    if (port != usual)
        words_append(url, URL_SIZE, ":%d", (int)port);
    return true;
}

bool url_parse(const char *text, char url[URL_SIZE], taas_error *error)
{
    *url = '\0';
    text = words_skip_space(text);
    size_t length = strlen(text);
    while (length > 0 && words_is_space(text[length - 1]))
        length--;
    while (length > 0 && text[length - 1] == '/')
        length--;
    if (length > URL_MOST_BYTES)
        return taas_fail(error, "A URL has %d bytes at most.", URL_MOST_BYTES);

    char origin[URL_SIZE] = "";
    char path[URL_SIZE] = "";
    memcpy(origin, text, length);
    const size_t origin_length = url_origin_length(origin);
    memcpy(path, origin + origin_length, length - origin_length);
    origin[origin_length] = '\0';
    for (char *at = origin; *at; at++)
        if (*at >= 'A' && *at <= 'Z')
            *at = LOWER_CASE[*at - 'A'];

    const char *stray = path + strspn(path, PATH_CHARACTERS);
    if (*stray)
        return taas_fail(error, "A URL's path has only letters, digits and -._~%%/, not \"%s\".",
                         WORDS_QUOTE(stray));
    if (!write_origin(origin, url, error))
        return false;
    words_append(url, URL_SIZE, "%s/", path);
    return true;
}
