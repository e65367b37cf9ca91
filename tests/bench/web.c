/* The page's size, and players who come by the web door. arcade.c has as many over SSH. */
#include "support/web.h"

#include <glob.h>
#include <poll.h>

#include "base/memory.h"
#include "bench/players.h"

#define PAGE_FOLDER "src/arcade/page"

enum { MOST_PAGE_BYTES = 50000 };

/* All that the arcade sends for them, headers and all. */
static bool measure_page(void)
{
    glob_t files;
    int bytes = 0;
    arcade_start_afresh_with("", WEB_FLAG);
    assert_int_equal(glob(PAGE_FOLDER "/*", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const wire_buffer *answer = web_ask("GET %s HTTP/1.1\r\nHost: " WEB_HOST "\r\n\r\n",
                                            files.gl_pathv[i] + strlen(PAGE_FOLDER));
        assert_contains(answer->bytes, "HTTP/1.1 200 ");
        bytes += answer->length;
    }
    printf("The page: %zu files, %d bytes with their headers\n", files.gl_pathc, bytes);
    fflush(stdout);
    globfree(&files);
    arcade_stop();
    if (bytes >= MOST_PAGE_BYTES)
        fprintf(stderr, "The page must be under %d bytes.\n", MOST_PAGE_BYTES);
    return bytes < MOST_PAGE_BYTES;
}

static void *come_in(const char *name, const char *code)
{
    web_client *self = memory_zeroed(sizeof *self);
    if (*code)
        web_enter_room(self, code, name);
    else
        web_enter_lobby(self, "");
    return self;
}

static void give_name(void *client, const char *name)
{
    web_give_name(client, name);
}

static void leave(void *client)
{
    web_close(client);
    free(client);
}

static int socket_of(void *client)
{
    return ((web_client *)client)->socket;
}

/* Returns how many bytes the first key takes. */
static size_t add_message(const char *keys, char *lines, size_t size)
{
    static const char *const named[][2] = {
        {LOAD_ENTER, "Enter"}, {LOAD_HOME, "Home"}, {LOAD_END, "End"}, {LOAD_DOWN, "ArrowDown"}};
    for (int i = 0; i < COUNT_OF(named); i++)
        if (strncmp(keys, named[i][0], strlen(named[i][0])) == 0) {
            words_append(lines, size, "\n{'key':'%s'}", named[i][1]);
            return strlen(named[i][0]);
        }
    words_append(lines, size, "\n{'key':'%c'}", *keys);
    return 1;
}

static void type(void *client, const char *keys)
{
    char lines[256] = "";
    while (*keys)
        keys += add_message(keys, lines, sizeof lines);
    web_send(client, "%s", lines + 1);
}

static void wait_for(void *client, const char *text)
{
    web_wait_for(client, text);
}

static bool read_from(void *client)
{
    web_client *self = client;
    const int before = self->drawn;
    if (poll(&(struct pollfd){.fd = self->socket, .events = POLLIN}, 1, 0) > 0)
        assert_true(web_read(self));
    return self->drawn > before;
}

static const char *text_of(void *client, int first_row, int rows)
{
    const web_client *self = client;
    return rows == 1 ? self->rows[first_row] : web_text(self);
}

int main(int count, char **arguments)
{
    static const load_door door = {
        .players = "players over the web",
        .flags = WEB_FLAG,
        .come_in = come_in,
        .give_name = give_name,
        .leave = leave,
        .socket_of = socket_of,
        .type = type,
        .wait_for = wait_for,
        .read = read_from,
        .text_of = text_of,
    };
    static const int usual[] = {1000};
    _Static_assert((int)WEB_WIDTH == LOAD_WIDTH && (int)WEB_HEIGHT == LOAD_HEIGHT,
                   "Both doors draw as much.");
    if (!measure_page())
        return EXIT_FAILURE;
    return players_run(&door, usual, COUNT_OF(usual), count > 1 ? arguments[1] : NULL);
}
