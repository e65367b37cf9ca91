/* What the web door reads of a request, and its flags. The lines of an input are the path, Host,
 * Origin, X-Forwarded-For, --public-url and --trust-proxy. */
#include <strings.h>

#include "arcade/web/request.h"
#include "fuzz/fuzz.h"

#define ORIGIN_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789.-_:/"

enum { PATH, HOST, ORIGIN, FORWARDED_FOR, PUBLIC_URL, PROXIES, LINES };

static void read_url(const char *text, char url[URL_SIZE])
{
    char again[URL_SIZE];
    taas_error error;
    if (!url_parse(text, url, &error)) {
        fuzz_check_refusal(&error, text);
        REQUIRE_OF(url, !*url);
        return;
    }
    REQUIRE_OF(url, url[strlen(url) - 1] == '/' && url[url_origin_length(url)] == '/');
    REQUIRE_OF(url, strspn(url, ORIGIN_CHARACTERS "[]") >= url_origin_length(url));
    REQUIRE_OF(url, fuzz_is_harmless(url) && !strpbrk(url, " \"'<>?#"));
    const char *written = url;
    REQUIRE_OF(url, url_parse(written, again, &error) && strcmp(url, again) == 0);
}

static void check_forwarded(const web_request *request)
{
    struct in6_addr address;
    char name[WIRE_ADDRESS_SIZE];
    char again[WIRE_ADDRESS_SIZE];
    if (!web_request_forwarded(request, &address))
        return;
    address_name(&address, name);
    REQUIRE_OF(name, address_parse(name, &address));
    address_name(&address, again);
    REQUIRE_OF(name, strcmp(name, again) == 0);
}

/* Whatever the request, the policy gains only origins of sockets. */
static void check_answer(const web_answer *answer)
{
    for (const char *at = answer->socket_origins; *at; at += 1 + strspn(at + 1, ORIGIN_CHARACTERS))
        REQUIRE_OF(at, strncmp(at, " ws://", 6) == 0 || strncmp(at, " wss://", 7) == 0);
    static const char end[] = "frame-ancestors 'none'\r\n\r\n";
    wire_buffer head = {0};
    web_answer_write(answer, false, &head);
    REQUIRE(memcmp(head.bytes + head.length - strlen(end), end, strlen(end)) == 0);
    wire_buffer_free(&head);
}

static bool has_host(const char *text, const char *host, size_t length)
{
    for (; *text; text++)
        if (strncasecmp(text, host, length) == 0)
            return true;
    return false;
}

static void check_socket(const web_request *request, const arcade_options *options)
{
    char origin[URL_SIZE];
    read_url(request->origin, origin);
    REQUIRE(*origin && request->wants_socket && request->method == WEB_GET);
    REQUIRE(strcmp(request->path, "/socket") == 0);
    const char *host = strchr(origin, ':') + strlen("://");
    const size_t length = strcspn(host, ":/");
    REQUIRE_OF(origin, has_host(request->host, host, length) ||
                           has_host(options->public_url, host, length));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static arcade_options options;
    char *lines[LINES];
    size_t at = 0;
    for (int i = 0; i < LINES; i++) {
        size_t end = at;
        while (end < size && data[end] != '\n')
            end++;
        lines[i] = fuzz_string(data + at, end - at);
        at = end < size ? end + 1 : size;
    }
    taas_error error;
    read_url(lines[PUBLIC_URL], options.public_url);
    if (!address_list_parse(lines[PROXIES], &options.proxies, &error))
        fuzz_check_refusal(&error, lines[PROXIES]);
    REQUIRE(options.proxies.count <= ADDRESS_LIST_MOST);

    web_request request = {.path = lines[PATH],
                           .host = lines[HOST],
                           .origin = lines[ORIGIN],
                           .forwarded_for = lines[FORWARDED_FOR]};
    check_forwarded(&request);
    for (int kind = 0; kind < 2 * (WEB_OTHER_METHOD + 1); kind++) {
        request.method = (web_method)(kind / 2);
        request.wants_socket = kind % 2;
        const web_answer answer = web_request_answer(&request, &options);
        if (answer.status == WEB_SWITCHING)
            check_socket(&request, &options);
        else
            check_answer(&answer);
    }
    for (int i = 0; i < LINES; i++)
        free(lines[i]);
    return 0;
}
