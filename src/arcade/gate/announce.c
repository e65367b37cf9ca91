#include "arcade/gate/announce.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/words.h"

#define INVITE_START "ssh -t "

static bool is_every_address(const char *host)
{
    return !*host || strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
}

/* What others call this machine. `host` starts as all zeros. */
static void name_host(const arcade_options *options, const char *listened, char *host, size_t size)
{
    if (*options->public_host)
        words_copy(host, size, options->public_host);
    else if (!is_every_address(listened))
        words_copy(host, size, listened);
    else
        gethostname(host, size - 1);
}

void announce_write_invite(arcade_options *options)
{
    char host[sizeof options->listen_host] = "";
    name_host(options, options->listen_host, host, sizeof host);
    const int port = options->public_port ? options->public_port : options->port;
    snprintf(options->invite, sizeof options->invite, INVITE_START "-p %d %s", port, host);
}

static void write_own_url(const arcade_options *options, char *url, size_t size)
{
    char name[sizeof options->web_host] = "";
    if (is_every_address(options->web_host))
        name_host(options, options->web_host, name, sizeof name);
    else
        words_copy(name, sizeof name, options->web_host);
    const char *after_user = strrchr(name, '@');
    const char *host = after_user ? after_user + 1 : name;
    const bool is_ipv6 = strchr(host, ':');
    snprintf(url, size, "http://%s%s%s:%d/", is_ipv6 ? "[" : "", host, is_ipv6 ? "]" : "",
             options->web_port);
}

static void announce_web(const arcade_options *options, bool is_loopback)
{
    char own[sizeof options->web_host + 32];
    write_own_url(options, own, sizeof own);
    printf("\nOr they open, in a browser:\n\n    %s\n\n",
           *options->public_url ? options->public_url : own);
    if (*options->public_url)
        printf("That must lead to %s%s\n", own,
               is_loopback ? " (only this machine can reach it)" : "");
    else if (is_loopback)
        printf("Only this machine can reach the page. To open it up: taas arcade --web :%d\n",
               options->web_port);
    if (!*options->public_url)
        printf("For a link and a QR code in every room's invite, add --public-url URL.\n");
}

void announce_opening(const arcade_options *options, const doors *opened)
{
    printf("The arcade is open. Friends type:\n\n    ssh %s\n\n",
           options->invite + strlen(INVITE_START));
    for (int i = 0; i < opened->keys.count; i++)
        printf("Host key: %s (%s)\n", opened->keys.each[i].fingerprint, opened->keys.each[i].kind);
    if (opened->ssh_is_loopback)
        printf("Only this machine can reach it. To open it up: taas arcade --listen :%d\n",
               options->port);
    if (options->has_web)
        announce_web(options, opened->web_is_loopback);
    fflush(stdout);
}
