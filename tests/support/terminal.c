#include "support/terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utf8proc.h>

#include "base/memory.h"

enum { MINUTE_MS = 60000, READ_SIZE = 8192 };

static const char frame_end[] = "\033[?2026l";

static void become_program(const terminal_options *options, const char *device,
                           const char *arguments)
{
    setsid();
    const int slave = open(device, O_RDWR);
    ioctl(slave, TIOCSCTTY, 0);
    for (int fd = 0; fd < 3; fd++)
        dup2(slave, fd);
    close(slave);
    setenv("TERM", options->term ? options->term : "xterm-256color", 1);
    setenv("LANG", options->lang ? options->lang : "C.UTF-8", 1);
    unsetenv("LC_ALL");
    unsetenv("LC_CTYPE");
    if (options->in_child)
        options->in_child();

    char line[2048];
    char *argv[32] = {0};
    snprintf(line, sizeof line, "%s %s", options->program ? options->program : getenv("TAAS"),
             arguments);
    char *list = words_trim(line);
    for (int i = 0; list && i < COUNT_OF(argv) - 1; i++)
        argv[i] = words_split(&list, " ");
    execvp(line, argv);
    _exit(127);
}

void terminal_resize(terminal *self, int width, int height)
{
    const struct winsize size = {.ws_row = (uint16_t)height, .ws_col = (uint16_t)width};
    self->options.width = width;
    self->options.height = height;
    vterm_set_size(self->vterm, height, width);
    assert_int_equal(ioctl(self->master, TIOCSWINSZ, &size), 0);
}

terminal *terminal_start(terminal_options options, const char *arguments)
{
    terminal *self = memory_zeroed(sizeof *self);
    self->options = options;
    self->output = memory_zeroed(1);
    self->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(self->master >= 0 && grantpt(self->master) == 0 && unlockpt(self->master) == 0);
    fcntl(self->master, F_SETFD, FD_CLOEXEC);
    self->vterm = vterm_new(24, 80);
    vterm_set_utf8(self->vterm, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(self->vterm), 1);
    vterm_screen_reset(vterm_obtain_screen(self->vterm), 1);
    terminal_resize(self, options.width ? options.width : 80, options.height ? options.height : 24);
    self->pid = fork();
    assert_true(self->pid >= 0);
    if (self->pid == 0)
        become_program(&options, ptsname(self->master), arguments);
    return self;
}

void terminal_free(terminal *self)
{
    if (self->pid > 0) {
        kill(self->pid, SIGKILL);
        waitpid(self->pid, NULL, 0);
    }
    if (self->master >= 0)
        close(self->master);
    vterm_free(self->vterm);
    free(self->output);
    free(self);
}

void terminal_send(terminal *self, const char *keys)
{
    assert_int_equal(write(self->master, keys, strlen(keys)), strlen(keys));
}

void terminal_click(terminal *self, int x, int y)
{
    char report[64];
    snprintf(report, sizeof report, "\033[<0;%d;%dM\033[<0;%d;%dm", x + 1, y + 1, x + 1, y + 1);
    terminal_send(self, report);
}

void terminal_click_on(terminal *self, const char *text)
{
    assert_contains(self->text, text);
    int x = 0;
    int y = 0;
    for (const char *at = self->text, *end = strstr(at, text); at < end; at++) {
        x = *at == '\n' ? 0 : x + ((*at & 0xc0) != 0x80);
        y += *at == '\n';
    }
    terminal_click(self, x, y);
}

static VTermScreenCell cell_at(const terminal *self, int x, int y)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(self->vterm), (VTermPos){y, x}, &cell);
    return cell;
}

uint32_t terminal_character(const terminal *self, int x, int y)
{
    const uint32_t character = cell_at(self, x, y).chars[0];
    return character ? character : ' ';
}

static void draw_up_to(terminal *self, int end)
{
    vterm_input_write(self->vterm, self->output + self->drawn, (size_t)(end - self->drawn));
    self->drawn = end;
    uint8_t *text = (uint8_t *)self->text;
    for (int y = 0; y < self->options.height; y++) {
        for (int x = 0; x < self->options.width; x++) {
            const VTermScreenCell cell = cell_at(self, x, y);
            if (!cell.chars[0])
                *text++ = ' ';
            for (int i = 0;
                 i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i] && cell.chars[0] != UINT32_MAX; i++)
                text += utf8proc_encode_char((int32_t)cell.chars[i], text);
        }
        *text++ = '\n';
    }
    *text = '\0';
}

static bool read_more(terminal *self)
{
    struct pollfd ready = {.fd = self->master, .events = POLLIN};
    const int minutes = self->options.patience_minutes ? self->options.patience_minutes : 1;
    if (poll(&ready, 1, minutes * MINUTE_MS) != 1) {
        fputs(self->text, stderr); /* cmocka would cut it short */
        fail_msg("Nothing more came after that frame.");
    }
    self->output = memory_reserve(self->output, &self->capacity, self->length + READ_SIZE + 1, 1);
    const ssize_t count = read(self->master, self->output + self->length, READ_SIZE);
    /* Old terminals are sent NULs as padding, which would end the searches here. */
    for (ssize_t i = 0, start = self->length; i < count; i++)
        if (self->output[start + i])
            self->output[self->length++] = self->output[start + i];
    self->output[self->length] = '\0';
    return count > 0;
}

bool terminal_next_frame(terminal *self)
{
    const char *end = NULL;
    while (!(end = strstr(self->output + self->drawn, frame_end)))
        if (!read_more(self))
            return false;
    draw_up_to(self, (int)(end - self->output) + (int)strlen(frame_end));
    if (self->options.on_frame)
        self->options.on_frame(self);
    return true;
}

bool terminal_catch_up(terminal *self, int wait_ms)
{
    for (struct pollfd ready = {.fd = self->master, .events = POLLIN};
         poll(&ready, 1, wait_ms) == 1; wait_ms = 0)
        if (!read_more(self))
            return false;
    while (strstr(self->output + self->drawn, frame_end))
        terminal_next_frame(self);
    return true;
}

bool terminal_shows(const terminal *self, const char *text)
{
    return strstr(self->text, text) != NULL;
}

static void need_frame(terminal *self)
{
    if (terminal_next_frame(self))
        return;
    draw_up_to(self, self->length);
    fail_msg("The program ended early:\n%s", self->text);
}

void terminal_wait_for(terminal *self, const char *text)
{
    while (!terminal_shows(self, text))
        need_frame(self);
}

void terminal_wait_until_gone(terminal *self, const char *text)
{
    while (terminal_shows(self, text))
        need_frame(self);
}

void terminal_wait_for_bytes(terminal *self, const char *bytes)
{
    while (!strstr(self->output + self->drawn, bytes))
        assert_true(read_more(self));
}

void terminal_settle(terminal *self)
{
    terminal_send(self, "?");
    terminal_wait_for(self, " Help ");
    terminal_send(self, "?");
    terminal_wait_until_gone(self, " Help ");
}

int terminal_wait_for_exit(terminal *self)
{
    while (self->master >= 0 && terminal_next_frame(self))
        continue;
    draw_up_to(self, self->length);
    int status = 0;
    assert_int_equal(waitpid(self->pid, &status, 0), self->pid);
    self->pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static taas_cards card_at(const terminal *self, int x, int y, uint32_t suit)
{
    uint8_t name[16] = {0};
    const uint32_t rank = terminal_character(self, x, y);
    name[0] = rank == '0' || rank == '1' ? 'T' : (uint8_t)(rank < 0x80 ? rank : '?');
    utf8proc_encode_char((int32_t)suit, name + 1);
    taas_cards card = 0;
    taas_error error;
    return name[0] != ' ' && taas_cards_parse((char *)name, &card, &error) ? card : 0;
}

taas_cards terminal_cards(const terminal *self, int first_row, int rows)
{
    taas_cards cards = 0;
    for (int y = first_row; y < first_row + rows; y++) {
        for (int x = 1; x < self->options.width; x++) {
            const uint32_t suit = terminal_character(self, x, y);
            const uint32_t left = terminal_character(self, x - 1, y);
            /* On a card's face the rank is above the suit, and in a word before it. */
            if (suit >= U'♠' && suit <= U'♦')
                cards |= left == ' ' || left > '~' ? card_at(self, x, y - 1, suit)
                                                   : card_at(self, x - 1, y, suit);
        }
    }
    return cards;
}

taas_cards terminal_hand(const terminal *self)
{
    return terminal_cards(self, 14, 7);
}

bool terminal_wants_key(const terminal *self)
{
    return terminal_shows(self, " Enter ") || terminal_shows(self, "y accept");
}

const char *terminal_key_to_play_on(const terminal *self)
{
    if (terminal_shows(self, "c call"))
        return "cy";
    /* A key that comes between the two moves only hastens the second, so Home takes that place. */
    if (terminal_shows(self, "Enter lay"))
        return "x\ry\033[H";
    /* Any key lifts a curtain, and an Enter after it would ask about the sets. */
    if (terminal_shows(self, "Enter show my hand") && terminal_shows(self, "Kitti · "))
        return "\033[F";
    /* End, on a hand, goes to its highest card; it also keeps Enter from looking held down. */
    const bool wants_stock =
        terminal_shows(self, "Enter pick") || terminal_shows(self, "Enter draw");
    return wants_stock ? "\033[H\r" : "\033[F\r";
}

void terminal_play_on(terminal *self)
{
    terminal_send(self, terminal_key_to_play_on(self));
}

void terminal_play_until(terminal *self, const char *text)
{
    while (!terminal_shows(self, text)) {
        if (!terminal_wants_key(self)) {
            need_frame(self);
            continue;
        }
        terminal_play_on(self);
        terminal_settle(self);
    }
}
