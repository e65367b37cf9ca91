/* The screen's side of a page in a browser: what it makes of lines, and how it sends frames. */
#include <stdlib.h>

#include "support/page.h"
#include "support/testing.h"
#include "term/browser_frame.h"
#include "term/browser_input.h"
#include "term/glyphs.h"
#include "ui/widgets/key_line.h"

static browser_input input;

static key_press only_press(const char *line)
{
    browser_read_input(line, &input);
    const key_press press = browser_take_press(&input);
    assert_false(browser_has_press(&input));
    return press;
}

static void assert_json(json_t *value, const char *expected)
{
    char *text = json_dumps(value, JSON_COMPACT);
    assert_string_equal(text, expected);
    free(text);
    json_decref(value);
}

TEST(a_hello_is_bounded)
{
    browser_hello hello;
    assert_false(browser_read_hello("GET / HTTP/1.1", &hello));
    assert_true(browser_read_hello("{\"width\":90000,\"height\":-3,\"touch\":true,\"pass\":7,"
                                   "\"code\":\"far too long to be a code\"}\r\n",
                                   &hello));
    assert_int_equal(hello.width, CANVAS_MAX_WIDTH);
    assert_int_equal(hello.height, 1);
    assert_true(hello.is_touch && !hello.is_plain);
    assert_string_equal(hello.code, "");
    assert_string_equal(hello.pass, "");
}

TEST(keys_have_their_names_in_the_dom)
{
    assert_int_equal(only_press("{\"key\":\"ArrowLeft\"}").code, KEYS_LEFT);
    assert_int_equal(only_press("{\"key\":\"q\"}").code, 'q');
    assert_int_equal(only_press("{\"key\":\"അ\"}").code, 0xd05);
    assert_int_equal(only_press("{\"wheel\":-40}").code, KEYS_WHEEL_UP);
    assert_int_equal(only_press("{\"key\":\"Shift\"}").code, KEYS_NONE);
    assert_int_equal(only_press("{\"key\":\"\\u0003\"}").code, KEYS_NONE);
    assert_int_equal(only_press("q").code, KEYS_NONE);
}

TEST(a_fields_text_replaces_what_was_there)
{
    static const key_code expected[] = {KEYS_CTRL_K, KEYS_CTRL_U, 'q', ' ', 0x915, KEYS_ENTER};
    browser_read_input("{\"text\":\"q\\nक\",\"enter\":true}", &input);
    assert_true(input.is_for_field);
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
        const key_press press = browser_take_press(&input);
        assert_int_equal(press.code, expected[i]);
        assert_int_equal(press.pasted, expected[i] > 0);
    }
    assert_false(browser_has_press(&input));
}

TEST(only_changed_rows_go_and_joined_letters_stay_together)
{
    canvas frame = {0};
    canvas shown = {0};
    const style plain = {255, 22, 0};
    assert_true(glyphs_choose(false));
    canvas_resize(&frame, 20, 2);
    canvas_resize(&shown, 20, 2);
    canvas_fill(&frame, (rect){0, 0, 20, 2}, " ", plain);
    assert_json(page_changed_rows(&frame, &shown),
                "[[0,[\"\",20,255,22,0]],[1,[\"\",20,255,22,0]]]");
    assert_json(page_changed_rows(&frame, &shown), "[]");
    canvas_text(&frame, 0, 1, "A♠ नमस्ते घर", plain);
    canvas_text(&frame, 18, 1, "\"\\", (style){16, 231, STYLE_BOLD});
    assert_json(page_changed_rows(&frame, &shown),
                "[[1,[\"A♠\",3,255,22,0],[\"नमस्ते घर\",14,255,22,0,true],[\"\",1,255,22,0],"
                "[\"\\\"\\\\\",2,16,231,1]]]");
    canvas_free(&frame);
    canvas_free(&shown);
}

static ui *touch_screen(void)
{
    static canvas frame;
    static ui screen;
    canvas_resize(&frame, UI_MIN_WIDTH, UI_MIN_HEIGHT);
    screen = (ui){.frame = &frame, .is_page = true, .is_touch = true};
    preferences_default(&screen.prefs);
    assert_true(ui_begin_frame(&screen));
    return &screen;
}

TEST(every_offer_is_a_button_however_narrow_the_window)
{
    ui *screen = touch_screen();
    key_line offers = {0};
    key_line_add(&offers, ACTION_CONFIRM, "play the card that is raised");
    key_line_add(&offers, ACTION_SORT, "sort the hand another way");
    key_line_add(&offers, ACTION_QUIT, "quit");
    key_line_draw(screen, &offers, (rect){0, UI_MIN_HEIGHT - 1, UI_MIN_WIDTH, 1});
    assert_int_equal(screen->controls.button_count, 3);
    assert_int_equal(screen->controls.buttons[0].rank, TERM_MAIN);
    char line[32];
    snprintf(line, sizeof line, "{\"button\":%d}", screen->controls.buttons[1].id);
    assert_int_equal(ui_interpret(screen, only_press(line)).action, ACTION_SORT);
    assert_int_equal(ui_interpret(screen, only_press("{\"button\":0}")).action, ACTION_QUIT);
    ui_add_button(screen, ACTION_BACK, "back");
    assert_int_equal(ui_interpret(screen, only_press("{\"button\":0}")).action, ACTION_BACK);
    ui_drop_targets(screen);
    assert_int_equal(ui_interpret(screen, only_press(line)).action, ACTION_NONE);
    assert_json(browser_frame_controls(&screen->controls), "{}");
}

TEST(a_tap_between_two_rows_goes_to_the_nearer)
{
    ui *screen = touch_screen();
    ui_add_target(screen, (rect){0, 2, 10, 1}, ACTION_POINT, 2);
    ui_add_target(screen, (rect){0, 4, 10, 1}, ACTION_POINT, 4);
    ui_add_button(screen, ACTION_QUIT, "quit");
    assert_int_equal(ui_interpret(screen, only_press("{\"tap\":[5,3,-1]}")).value, 2);
    assert_int_equal(ui_interpret(screen, only_press("{\"tap\":[5,3,1]}")).value, 4);
    assert_int_equal(ui_interpret(screen, only_press("{\"tap\":[5,2,1]}")).value, 2);
    assert_int_equal(ui_interpret(screen, only_press("{\"tap\":[5,3]}")).action, ACTION_NONE);
    const key_press at_the_top = {.code = KEYS_CLICK, .x = ACTION_QUIT, .leans = -1};
    assert_int_equal(ui_interpret(screen, at_the_top).action, ACTION_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hello_is_bounded),
        cmocka_unit_test(keys_have_their_names_in_the_dom),
        cmocka_unit_test(a_fields_text_replaces_what_was_there),
        cmocka_unit_test(only_changed_rows_go_and_joined_letters_stay_together),
        cmocka_unit_test(every_offer_is_a_button_however_narrow_the_window),
        cmocka_unit_test(a_tap_between_two_rows_goes_to_the_nearer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
