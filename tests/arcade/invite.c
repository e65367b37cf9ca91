/* An invite's link, and its QR code as a camera would see it on the terminal. */
#include "arcade/hall_messages.h"
#include "support/party.h"
#include "table/json_read.h"

#define URL "https://cards.example.org/"

static terminal *enter(terminal_options options, const char *flags)
{
    char arguments[512];
    snprintf(arguments, sizeof arguments, "lobby --socket %s %s", sandbox_path("arcade/hall.sock"),
             flags);
    return terminal_start(options, arguments);
}

static terminal *open_room(terminal_options options, const char *flags, char code[WIRE_CODE_SIZE])
{
    terminal *term = enter(options, flags);
    terminal_wait_for(term, "Donkey");
    terminal_click_on(term, "Donkey");
    terminal_wait_for(term, "New room");
    terminal_click_on(term, "New room");
    terminal_wait_for(term, "Chat log");
    arcade_read_after(term, " room ", code, WIRE_CODE_SIZE);
    return term;
}

TEST(without_a_public_url_there_is_no_link_and_no_qr_code)
{
    char code[WIRE_CODE_SIZE];
    caller member;
    arcade.public_url = NULL;
    arcade_start_afresh("");
    terminal *term = open_room((terminal_options){0}, "", code);
    assert_contains(term->text, "Invite: ssh ");
    assert_lacks(term->text, "http");
    assert_lacks(term->text, "QR code");
    assert_lacks(term->text, "▄");
    assert_string_equal(json_read_text(party_greet(&member, "ravi", ""), "link"), "");
    party_join(&member, code);
    caller_send(&member, "{'type':'qr'}");
    assert_contains(caller_await_text(&member, "refused"), "has no link");
    caller_close(&member);
    terminal_free(term);
    arcade_stop();
}

static void take(visit *here, json_t *message)
{
    hall_messages_take(here, message);
    json_decref(message);
}

/* `last` is its last row, and the others are dark. */
static int modules_taken(int count, const char *code, json_t *last)
{
    static visit here;
    char row[128] = "";
    json_t *rows = json_array();
    memset(row, '1', (size_t)count);
    for (int y = 1; y < count; y++)
        json_array_append_new(rows, json_string(row));
    json_array_append_new(rows, last ? last : json_string(row));
    here.qr = (visit_qr){0};
    take(&here, json_pack("{ss ss so}", "type", "qr", "code", code, "rows", rows));
    return here.qr.modules;
}

TEST(a_screen_takes_only_a_square_of_modules)
{
    assert_int_equal(modules_taken(21, "BCDFG", NULL), 21);
    assert_int_equal(modules_taken(WIRE_QR_MOST, "BCDFG", NULL), WIRE_QR_MOST);
    assert_int_equal(modules_taken(WIRE_QR_MOST + 4, "BCDFG", NULL), 0);
    assert_int_equal(modules_taken(17, "BCDFG", NULL), 0);
    assert_int_equal(modules_taken(22, "BCDFG", NULL), 0);
    assert_int_equal(modules_taken(21, "\033[2J", NULL), 0);
    assert_int_equal(modules_taken(21, "BCDFG", json_integer(1)), 0);
    assert_int_equal(modules_taken(21, "BCDFG", json_string("10101010101010101010")), 0);
    assert_int_equal(modules_taken(21, "BCDFG", json_string("101010101010101010101x")), 0);
}

TEST(a_hall_with_no_link_leaves_a_pages_own)
{
    static visit here = {.link = "http://192.0.2.1:8080/"};
    take(&here, json_pack("{ss ss}", "type", "welcome", "link", ""));
    assert_string_equal(here.link, "http://192.0.2.1:8080/");
    assert_false(here.qr.is_offered);
    take(&here, json_pack("{ss ss}", "type", "welcome", "link", URL));
    assert_string_equal(here.link, URL);
    assert_true(here.qr.is_offered);
}

#if TAAS_WEB
#include <qrencode.h>

typedef enum shade { BLACK, WHITE, COLOURED } shade;

/* The terminal is a dark one. */
static shade shade_of(const terminal *term, VTermColor colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return VTERM_COLOR_IS_DEFAULT_FG(&colour) ? WHITE : BLACK;
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(term->vterm), &colour);
    if (colour.rgb.red != colour.rgb.green || colour.rgb.red != colour.rgb.blue)
        return COLOURED;
    return colour.rgb.red == 0 ? BLACK : colour.rgb.red >= 224 ? WHITE : COLOURED;
}

/* A pixel is half a cell. */
static shade pixel_at(const terminal *term, int x, int y)
{
    VTermScreenCell cell;
    const VTermPos place = {.row = y / 2, .col = x};
    if (!vterm_screen_get_cell(vterm_obtain_screen(term->vterm), place, &cell))
        return COLOURED;
    const uint32_t character = terminal_character(term, x, y / 2);
    const bool is_ink = character == L'▄' && y % 2;
    if (character != ' ' && character != L'▄')
        return COLOURED;
    return shade_of(term, is_ink != cell.attrs.reverse ? cell.fg : cell.bg);
}

typedef struct looks {
    int scale; /* pixels along a module's side */
    int quiet;
} looks;

static bool is_at(const terminal *term, const QRcode *symbol, looks wanted, int left, int top)
{
    const int size = symbol->width;
    const int side = (size + 2 * wanted.quiet) * wanted.scale;
    for (int i = 0; i < side * side; i++) {
        const int x = i % side / wanted.scale - wanted.quiet;
        const int y = i / side / wanted.scale - wanted.quiet;
        const bool is_dark =
            x >= 0 && x < size && y >= 0 && y < size && symbol->data[y * size + x] & 1;
        if (pixel_at(term, left + i % side, top + i / side) != (is_dark ? BLACK : WHITE))
            return false;
    }
    return true;
}

static bool shows_qr(const terminal *term, const char *code, looks wanted)
{
    char link[WIRE_LINK_SIZE];
    bool is_found = false;
    snprintf(link, sizeof link, "%s%s", arcade.public_url, code);
    QRcode *symbol = QRcode_encodeString(link, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
    for (int y = 0; y < 2 * term->options.height; y++)
        for (int x = 0; x < term->options.width; x++)
            is_found |= is_at(term, symbol, wanted, x, y);
    QRcode_free(symbol);
    return is_found;
}

static void wait_for_qr(terminal *term, const char *code, looks wanted)
{
    while (!shows_qr(term, code, wanted))
        assert_true(terminal_next_frame(term));
}

static const looks usual = {.scale = 1, .quiet = 4};

static void choose(terminal *term, const char *label)
{
    char focused[64];
    snprintf(focused, sizeof focused, "%s %s", terminal_shows(term, "▶") ? "▶" : ">", label);
    while (!terminal_shows(term, focused)) {
        terminal_send(term, "\033[B");
        assert_true(terminal_next_frame(term));
    }
    terminal_send(term, "\r");
}

static void start_with(const char *url)
{
    arcade.public_url = url;
    arcade_start_afresh("");
}

static void assert_link_comes_first(const char *text, const char *code)
{
    char link[WIRE_LINK_SIZE];
    snprintf(link, sizeof link, "Invite: " URL "%s", code);
    assert_contains(text, link);
    assert_contains(strstr(text, link), "or ssh ");
}

TEST(the_qr_code_stands_beside_the_room_in_black_on_white_in_every_theme)
{
    static const struct {
        const char *flags, *terminal;
    } ways[] = {
        {"", NULL}, {"--theme paper", NULL}, {"--theme mono", NULL}, {"", "xterm"}, {"", "vt220"}};
    start_with(URL);
    for (int i = 0; i < COUNT_OF(ways); i++) {
        char code[WIRE_CODE_SIZE];
        terminal *term =
            open_room((terminal_options){.term = ways[i].terminal}, ways[i].flags, code);
        wait_for_qr(term, code, usual);
        assert_link_comes_first(term->text, code);
        assert_contains(term->text, "Start");
        terminal_free(term);
    }
    arcade_stop();
}

TEST(a_new_code_has_a_new_qr_code)
{
    char old[WIRE_CODE_SIZE];
    char code[WIRE_CODE_SIZE];
    start_with(URL);
    terminal *term = open_room((terminal_options){0}, "", old);
    wait_for_qr(term, old, usual);
    choose(term, "New code");
    terminal_wait_for(term, "Keep the old");
    terminal_send(term, "y");
    while (!terminal_shows(term, "Invite: ") || terminal_shows(term, old))
        assert_true(terminal_next_frame(term));
    assert_false(shows_qr(term, old, usual));
    arcade_read_after(term, URL, code, sizeof code);
    wait_for_qr(term, code, usual);

    arcade_kill_hall();
    choose(term, "QR code");
    terminal_wait_for(term, "Scan to join");
    wait_for_qr(term, code, usual);
    terminal_free(term);
    arcade_stop();
}

TEST(a_small_window_shows_it_alone_or_says_what_size_it_needs)
{
    char code[WIRE_CODE_SIZE];
    start_with(URL);
    terminal *term = open_room((terminal_options){.width = 45, .height = 30}, "", code);
    assert_lacks(term->text, "▄");
    choose(term, "QR code");
    wait_for_qr(term, code, usual);
    assert_contains(term->text, URL);
    terminal_resize(term, 45, 18);
    terminal_wait_for(term, "enlarge the window to 45x19.");
    assert_contains(term->text, URL);
    terminal_resize(term, 45, 19);
    wait_for_qr(term, code, (looks){.scale = 1, .quiet = 2});
    terminal_free(term);
    arcade_stop();
}

TEST(without_half_blocks_a_module_is_two_cells)
{
    start_with(URL);
    for (int is_console = 0; is_console < 2; is_console++) {
        char code[WIRE_CODE_SIZE];
        terminal *term = open_room((terminal_options){.term = is_console ? "linux" : NULL},
                                   is_console ? "" : "--ascii", code);
        choose(term, "QR code");
        terminal_wait_for(term, "enlarge the window to 80x33.");
        terminal_resize(term, 80, 37);
        wait_for_qr(term, code, (looks){.scale = 2, .quiet = 4});
        terminal_free(term);
    }
    arcade_stop();
}

TEST(a_long_link_stays_on_one_line_and_has_its_qr_code_under_the_row)
{
    char code[WIRE_CODE_SIZE];
    start_with("https://the-whole-family.example.org:8443/games/cards/");
    terminal *term = open_room((terminal_options){.height = 25}, "", code);
    assert_contains(term->text, arcade.public_url);
    choose(term, "QR code");
    wait_for_qr(term, code, usual);
    terminal_free(term);
    arcade_stop();
}

TEST(the_table_has_the_link_in_its_help_and_the_qr_code_in_its_room)
{
    char code[WIRE_CODE_SIZE];
    start_with(URL);
    terminal *term = open_room((terminal_options){0}, "", code);
    terminal_click_on(term, "Start");
    terminal_wait_for(term, "Enter play");
    terminal_send(term, "?");
    terminal_wait_for(term, " Help ");
    assert_link_comes_first(term->text, code);
    terminal_send(term, "?");
    terminal_wait_until_gone(term, " Help ");
    terminal_send(term, "e");
    terminal_wait_for(term, "The room");
    terminal_click_on(term, "The room");
    terminal_wait_for(term, "To the table");
    choose(term, "QR code");
    wait_for_qr(term, code, usual);
    terminal_free(term);
    arcade_stop();
}

TEST(plain_mode_says_the_link_and_offers_no_picture)
{
    char code[WIRE_CODE_SIZE];
    caller host;
    start_with(URL);
    party_greet(&host, "ravi", "");
    caller_send(&host, "{'type':'qr'}");
    assert_contains(caller_await_text(&host, "refused"), "not in a room");
    party_create(&host, "donkey", "standard", code);
    char flags[32];
    snprintf(flags, sizeof flags, "--plain %s", code);
    terminal *term = arcade_keep_name(enter((terminal_options){0}, flags));
    terminal_wait_for_bytes(term, "Type a number or a name");
    const int before = term->length;
    terminal_send(term, "invite\rsay done\r");
    terminal_wait_for_bytes(term, ": done");
    assert_link_comes_first(term->output + before, code);
    assert_lacks(term->output, "QR code");
    terminal_free(term);
    caller_close(&host);
    arcade_stop();
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_public_url_there_is_no_link_and_no_qr_code),
        cmocka_unit_test(a_screen_takes_only_a_square_of_modules),
        cmocka_unit_test(a_hall_with_no_link_leaves_a_pages_own),
#if TAAS_WEB
        cmocka_unit_test(the_qr_code_stands_beside_the_room_in_black_on_white_in_every_theme),
        cmocka_unit_test(a_new_code_has_a_new_qr_code),
        cmocka_unit_test(a_small_window_shows_it_alone_or_says_what_size_it_needs),
        cmocka_unit_test(without_half_blocks_a_module_is_two_cells),
        cmocka_unit_test(a_long_link_stays_on_one_line_and_has_its_qr_code_under_the_row),
        cmocka_unit_test(the_table_has_the_link_in_its_help_and_the_qr_code_in_its_room),
        cmocka_unit_test(plain_mode_says_the_link_and_offers_no_picture),
#endif
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
