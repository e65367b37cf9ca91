#include "fuzz/player.h"

#include <fcntl.h>
#include <locale.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "fuzz/chance.h"
#include "fuzz/fuzz.h"
#include "term/lines.h"
#include "term/waiting.h"
#include "ui/full/full.h"
#include "ui/plain/plain.h"

enum { PAUSE = 0xff, RESIZE = 0xfe, MAX_WAITS = 200 };
enum { TYPING_MS = 700, HAMMERING_MS = 20, PAUSE_MS = 20000, LEAST_WAIT_MS = 400 };

static struct {
    ui screen;
    canvas frame;
    const uint8_t *unread, *end;
    key_decoder *keys;
    bool is_patient; /* lets bots and animations finish before the next key */
    int waits;
    int hall;
    int typed[2]; /* a pipe to standard input, in plain mode */
    int own_input, own_output;
} player;

static void take_over_streams(void)
{
    fflush(stdout);
    player.own_input = dup(STDIN_FILENO);
    player.own_output = dup(STDOUT_FILENO);
    const int said = open(sandbox_path("said"), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    REQUIRE(said >= 0 && pipe(player.typed) == 0);
    dup2(said, STDOUT_FILENO);
    dup2(player.typed[0], STDIN_FILENO);
    close(said);
    close(player.typed[0]);
    lines_open(false);
}

static void give_back_streams(void)
{
    lines_close();
    fflush(stdout);
    dup2(player.own_input, STDIN_FILENO);
    dup2(player.own_output, STDOUT_FILENO);
    close(player.own_input);
    close(player.own_output);
    if (player.typed[1] >= 0)
        close(player.typed[1]);
    char *said = file_read(sandbox_path("said"), NULL);
    for (char *rest = said; rest;) {
        const char *line = words_split(&rest, "\n");
        REQUIRE_OF(line, fuzz_is_harmless(line));
    }
    free(said);
}

ui *player_sit(const uint8_t *data, size_t size, bool is_plain)
{
    static const int sizes[][2] = {{80, 24}, {40, 20}, {56, 25}, {120, 40}};
    static const int colours[] = {256, 8, 0};
    ui *screen = &player.screen;
    setlocale(LC_CTYPE, "C.UTF-8");
    sandbox_enter();
    chance_reset();
    player.unread = data + PLAYER_CHOICES;
    player.end = data + size;
    player.is_patient = data[2] / TABLE_SPEEDS % 2 == 0;
    player.waits = 0;
    player.hall = -1;
    *screen = (ui){.threads = 1, .colours = colours[data[3] % COUNT_OF(colours)]};
    preferences_default(&screen->prefs);
    screen->prefs.speed = (table_speed)(data[2] % TABLE_SPEEDS);
    if (is_plain) {
        screen->presenter = plain_presenter();
        screen->is_scripted = data[1] % 2 != 0;
        take_over_streams();
        return screen;
    }
    const int *window = sizes[data[1] % COUNT_OF(sizes)];
    canvas_resize(&player.frame, window[0], window[1]);
    screen->presenter = &full_presenter;
    screen->frame = &player.frame;
    player.keys = keys_new();
    return screen;
}

void player_speak_for_hall(int socket)
{
    player.hall = socket;
}

void player_leave(void)
{
    if (!ui_has_picture(&player.screen)) {
        give_back_streams();
        return;
    }
    keys_free(player.keys);
    canvas_free(&player.frame);
}

static bool is_over(void)
{
    return player.unread == player.end || player.waits > MAX_WAITS;
}

/* Small enough pieces that no write can block. */
static size_t line_length(void)
{
    enum { MOST = 4000 };
    size_t length = 0;
    while (player.unread + length < player.end && length < MOST && player.unread[length++] != '\n')
        continue;
    return length;
}

static void send_line(int fd)
{
    const size_t length = line_length();
    REQUIRE(write(fd, player.unread, length) == (ssize_t)length);
    player.unread += length;
}

static void forget_what_was_heard(void)
{
    char heard[4096];
    while (poll(&(struct pollfd){.fd = player.hall, .events = POLLIN}, 1, 0) > 0 &&
           read(player.hall, heard, sizeof heard) > 0)
        continue;
}

/* Spares every input from having to. The time passes in case nobody is listening. */
static void answer_sync(void)
{
    static const char synced[] = "{\"type\":\"synced\"}\n";
    forget_what_was_heard();
    send(player.hall, synced, sizeof synced - 1, MSG_NOSIGNAL);
    chance_pass_time(LEAST_WAIT_MS);
}

/* Returns whether something other than typing ends this wait. */
static bool is_woken(int64_t until_ms, int other_fd)
{
    const int64_t left = until_ms - clock_now_ms();
    player.waits++;
    /* Away from the arcade the other descriptor is a bot that thinks. */
    if (other_fd >= 0 &&
        poll(&(struct pollfd){.fd = other_fd, .events = POLLIN}, 1, player.hall < 0 ? -1 : 0) > 0)
        return true;
    if (is_over())
        return false;
    if (player.hall >= 0 && *player.unread == '{') {
        forget_what_was_heard();
        send_line(player.hall);
        return true;
    }
    if (*player.unread == PAUSE) {
        player.unread++;
        chance_pass_time(PAUSE_MS);
        return true;
    }
    /* A countdown ticks every second, which nobody would sit through. */
    if (!player.is_patient || left >= PAUSE_MS || player.waits % 32 == 0 || player.hall >= 0)
        return false;
    chance_pass_time(left > LEAST_WAIT_MS ? left : LEAST_WAIT_MS);
    return true;
}

waiting_end waiting_sleep(int64_t until_ms, bool for_input, int other_fd)
{
    if (until_ms == 0)
        return (waiting_end){.has_failed = ++player.waits > MAX_WAITS};
    const bool is_brief = until_ms - clock_now_ms() < LEAST_WAIT_MS;
    if (is_woken(until_ms, other_fd))
        return (waiting_end){.other_is_ready = true};
    if (!for_input && player.hall >= 0 && is_brief) {
        answer_sync();
        return (waiting_end){.other_is_ready = true};
    }
    /* A screen that waits for the hall would never get past this line. */
    if (!for_input && player.hall >= 0)
        player.unread += line_length();
    if (!for_input || player.typed[1] < 0)
        return (waiting_end){.other_is_ready = true, .has_failed = player.waits > MAX_WAITS};
    if (is_over()) {
        close(player.typed[1]);
        player.typed[1] = -1;
    } else {
        send_line(player.typed[1]);
    }
    return (waiting_end){.has_input = true};
}

term_event term_wait(int64_t until_ms, int other_fd)
{
    key_press key;
    const bool pauses = !is_over() && *player.unread == PAUSE;
    if (is_woken(until_ms, other_fd)) {
        const bool is_escape = pauses && keys_give_up(player.keys, &key);
        return is_escape ? (term_event){.kind = TERM_KEY, .key = key}
                         : (term_event){.kind = TERM_WOKEN};
    }
    if (is_over())
        return (term_event){.kind = TERM_ENDED};
    if (*player.unread == RESIZE && player.end - player.unread > 2) {
        canvas_resize(&player.frame, 1 + player.unread[1], 1 + player.unread[2] % 80);
        player.unread += 3;
        return (term_event){.kind = TERM_WOKEN};
    }
    chance_pass_time(player.is_patient ? TYPING_MS : HAMMERING_MS);
    do {
        /* The terminal keeps the last three codes to itself. */
        if (keys_decode(player.keys, &player.unread, player.unread + 1, &key) &&
            key.code > KEYS_INTERRUPT)
            return (term_event){.kind = TERM_KEY, .key = key};
    } while (player.unread < player.end && *player.unread < RESIZE);
    return (term_event){.kind = TERM_WOKEN};
}

void term_show(const term_controls *controls)
{
    (void)controls;
    for (int y = 0; y < player.frame.height; y++) {
        for (int x = 0; x < player.frame.width; x++) {
            const cell_text drawn = canvas_text_at(&player.frame, x, y);
            for (int i = 0; drawn.characters[i]; i++)
                REQUIRE(fuzz_may_be_shown((int32_t)drawn.characters[i]));
        }
    }
}

/* The rest of term.h that screens use has nothing to act on here. */

int term_close(void)
{
    return 0;
}

void term_bell(void)
{
}

void term_use_mouse(bool on)
{
    (void)on;
}

void term_use_ascii(bool on)
{
    (void)on;
}

int64_t term_suspended_ms(void)
{
    return 0;
}
