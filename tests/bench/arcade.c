/* Players over SSH, each with a terminal of their own. */
#include <libssh/libssh.h>

#include "base/memory.h"
#include "bench/players.h"

typedef struct ssh_client {
    ssh_session session;
    ssh_channel channel;
    VTerm *vterm;
} ssh_client;

static const char *text_of(void *client, int first_row, int rows)
{
    static char text[4 * LOAD_WIDTH * LOAD_HEIGHT];
    const ssh_client *self = client;
    const VTermRect pane = {first_row, first_row + rows, 0, LOAD_WIDTH};
    text[vterm_screen_get_text(vterm_obtain_screen(self->vterm), text, sizeof text - 1, pane)] =
        '\0';
    return text;
}

static void type(void *client, const char *keys)
{
    const ssh_client *self = client;
    assert_int_equal(ssh_channel_write(self->channel, keys, (uint32_t)strlen(keys)), strlen(keys));
}

static void wait_for(void *client, const char *text)
{
    const ssh_client *self = client;
    while (!strstr(text_of(client, 0, LOAD_HEIGHT), text)) {
        char bytes[8192];
        const int count = ssh_channel_read_timeout(self->channel, bytes, sizeof bytes, 0, 60000);
        assert_true(count > 0);
        vterm_input_write(self->vterm, bytes, (size_t)count);
    }
}

static void *come_in(const char *name, const char *code)
{
    ssh_client *self = memory_zeroed(sizeof *self);
    const bool reads_settings = false;
    const int yes = 1;
    self->session = ssh_new();
    ssh_options_set(self->session, SSH_OPTIONS_PROCESS_CONFIG, &reads_settings);
    ssh_options_set(self->session, SSH_OPTIONS_HOST, "127.0.0.1");
    ssh_options_set(self->session, SSH_OPTIONS_PORT, &arcade.port);
    ssh_options_set(self->session, SSH_OPTIONS_USER, name);
    ssh_options_set(self->session, SSH_OPTIONS_NODELAY, &yes);
    assert_int_equal(ssh_connect(self->session), SSH_OK);
    assert_int_equal(ssh_userauth_kbdint(self->session, NULL, NULL), SSH_AUTH_SUCCESS);
    self->channel = ssh_channel_new(self->session);
    assert_int_equal(ssh_channel_open_session(self->channel), SSH_OK);
    assert_int_equal(
        ssh_channel_request_pty_size(self->channel, "xterm-256color", LOAD_WIDTH, LOAD_HEIGHT),
        SSH_OK);
    assert_int_equal(ssh_channel_request_exec(self->channel, code), SSH_OK);
    self->vterm = vterm_new(LOAD_HEIGHT, LOAD_WIDTH);
    vterm_set_utf8(self->vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(self->vterm), 1);
    wait_for(self, *code ? "What is your name?" : "Leaderboard");
    if (*code)
        type(self, LOAD_ENTER); /* the name that is offered will do */
    return self;
}

static void leave(void *client)
{
    ssh_client *self = client;
    ssh_free(self->session);
    vterm_free(self->vterm);
    free(self);
}

static int socket_of(void *client)
{
    return ssh_get_fd(((ssh_client *)client)->session);
}

/* Takes all that libssh holds. If more is left on the socket, epoll says so again. */
static bool read_from(void *client)
{
    static const char frame_end[] = "\033[?2026l";
    static char bytes[64 * 1024];
    const ssh_client *self = client;
    bool has_frame = false;
    int count = 0;
    do {
        count = ssh_channel_read_nonblocking(self->channel, bytes, sizeof bytes - 1, 0);
        assert_true(count >= 0);
        bytes[count] = '\0';
        vterm_input_write(self->vterm, bytes, (size_t)count);
        has_frame = strstr(bytes + (count > 16 ? count - 16 : 0), frame_end);
    } while (count == sizeof bytes - 1);
    return has_frame;
}

int main(int count, char **arguments)
{
    static const load_door door = {
        .players = "players over SSH",
        .flags = "",
        .come_in = come_in,
        .leave = leave,
        .socket_of = socket_of,
        .type = type,
        .wait_for = wait_for,
        .read = read_from,
        .text_of = text_of,
    };
    static const int usual[] = {100, 1000, 2000};
    return players_run(&door, usual, COUNT_OF(usual), count > 1 ? arguments[1] : NULL);
}
