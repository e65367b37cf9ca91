#include "arcade/web/request.h"

#include <stdio.h>
#include <string.h>

#include "arcade/web/page_files.h"
#include "base/words.h"

#define SOCKET_PATH "/socket"
#define FIRST_PAGE "index.html"

static bool is_only_origin(const char *url)
{
    return url_origin_length(url) + 1 == strlen(url);
}

/* The request's own origin as a URL, had it come by that scheme. */
static bool own_origin(const web_request *self, const char *scheme, char url[URL_SIZE])
{
    char text[URL_SIZE];
    taas_error error;
    return snprintf(text, sizeof text, "%s://%s", scheme, self->host) < (int)sizeof text &&
           url_parse(text, url, &error) && is_only_origin(url);
}

/* Behind a proxy the scheme is not known, so either will do. */
static bool is_from_own_page(const web_request *self, const arcade_options *options)
{
    char origin[URL_SIZE];
    char own[URL_SIZE];
    taas_error error;
    if (!url_parse(self->origin, origin, &error) || !is_only_origin(origin))
        return false;
    return strncmp(origin, options->public_url, strlen(origin)) == 0 ||
           (own_origin(self, "http", own) && strcmp(origin, own) == 0) ||
           (own_origin(self, "https", own) && strcmp(origin, own) == 0);
}

/* A policy has no way to write an IPv6 address. */
static void allow_socket(web_answer *answer, const char *url)
{
    const size_t skipped = strlen("http");
    if (*url && !strchr(url, '['))
        words_append(answer->socket_origins, sizeof answer->socket_origins, " ws%.*s",
                     (int)(url_origin_length(url) - skipped), url + skipped);
}

static const char *type_of(const char *name)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
    };
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending && i < COUNT_OF(types); i++)
        if (strcmp(ending, types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

static const page_file *find_file(const char *path)
{
    char code[WIRE_CODE_SIZE];
    if (*path != '/')
        return NULL;
    const char *name = !path[1] || wire_parse_code(path + 1, code) ? FIRST_PAGE : path + 1;
    for (const page_file *file = page_files; file->name; file++)
        if (strcmp(file->name, name) == 0)
            return file;
    return NULL;
}

static web_answer answer_with_file(const web_request *self, const arcade_options *options,
                                   const page_file *file)
{
    web_answer answer = {.status = WEB_OK,
                         .type = type_of(file->name),
                         .body = (const char *)file->bytes,
                         .size = file->size};
    char own[URL_SIZE];
    if (own_origin(self, "http", own))
        allow_socket(&answer, own);
    if (own_origin(self, "https", own))
        allow_socket(&answer, own);
    allow_socket(&answer, options->public_url);
    return answer;
}

static web_answer answer_for_socket(const web_request *self, const arcade_options *options)
{
    if (!self->wants_socket || self->method != WEB_GET)
        return web_answer_text(WEB_BAD_REQUEST, "This address takes only a WebSocket.");
    if (!is_from_own_page(self, options))
        return web_answer_text(WEB_FORBIDDEN, "Only the arcade's own page may connect: the Origin "
                                              "is neither this Host nor that of --public-url.");
    return (web_answer){.status = WEB_SWITCHING};
}

web_answer web_request_answer(const web_request *self, const arcade_options *options)
{
    if (self->method == WEB_OTHER_METHOD)
        return web_answer_text(WEB_BAD_METHOD, "The arcade takes only GET and HEAD.");
    if (strcmp(self->path, SOCKET_PATH) == 0)
        return answer_for_socket(self, options);
    const page_file *file = find_file(self->path);
    if (!file)
        return web_answer_text(WEB_NOT_FOUND,
                               "There is nothing at this address. Check the link: an invite ends "
                               "in a room's code, which is five letters.");
    return answer_with_file(self, options, file);
}

bool web_request_forwarded(const web_request *self, struct in6_addr *client)
{
    const char *comma = strrchr(self->forwarded_for, ',');
    return address_parse(comma ? comma + 1 : self->forwarded_for, client);
}
