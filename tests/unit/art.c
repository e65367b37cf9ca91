/* The pictures: their rows, and where they are drawn. */
#include <locale.h>

#include "support/testing.h"
#include "ui/donkey/parts.h"
#include "ui/widgets/art.h"

static const art_sheet *const sheets[] = {&donkey_art, &art_trophy, &art_jack, &art_queen,
                                          &art_king};

static void check_sizes(const art_rows *sizes, int rows_in_a_cell)
{
    assert_non_null(sizes[0].rows);
    for (int i = 0; i < ART_MAX_SIZES && sizes[i].rows; i++) {
        assert_int_equal(sizes[i].count % rows_in_a_cell, 0);
        assert_true(i == 0 || sizes[i].count < sizes[i - 1].count);
        for (int row = 0; row < sizes[i].count; row++)
            assert_int_equal(strlen(sizes[i].rows[row]), strlen(sizes[i].rows[0]));
    }
}

TEST(every_picture_is_a_rectangle_of_whole_cells)
{
    for (int i = 0; i < COUNT_OF(sheets); i++) {
        check_sizes(sheets[i]->pixels, 2);
        check_sizes(sheets[i]->lines, 1);
    }
}

TEST(the_largest_that_fits_is_centred)
{
    const rect place = art_place(&donkey_art, false, (rect){2, 3, 40, 11});
    assert_memory_equal(&place, (&(rect){11, 4, 22, 9}), sizeof place);
    assert_int_equal(art_place(&donkey_art, false, (rect){0, 0, 40, 4}).width, 0);
}

static void check_drawing(ui *screen, const art_sheet *which, bool outlined, rect room)
{
    const rect place = art_place(which, outlined, room);
    const canvas *frame = screen->frame;
    ui_fill(screen, (rect){0, 0, frame->width, frame->height}, ON_FELT);
    const cell felt = frame->cells[0];
    art_draw(screen, which, outlined, room, INK_HEARTS);
    int drawn = 0;
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            const cell at = canvas_row(frame, y)[x];
            if (cell_matches(at, felt))
                continue;
            drawn++;
            assert_true(rect_has(place, x, y));
            /* A letter that the palette lacks would come out as colour 0. */
            assert_true(cell_look(at).ink >= 16 && cell_look(at).paper >= 16);
            assert_true(!outlined || (at.character < 0x7f && at.paper == felt.paper));
        }
    }
    assert_true(room.x < 0 || (drawn > 0) == (place.width > 0));
}

TEST(a_picture_keeps_to_its_place_and_its_palette)
{
    static ui screen = {.colours = 256};
    canvas frame = {0};
    canvas_resize(&frame, 50, 24);
    screen.frame = &frame;
    for (int i = 0; i < COUNT_OF(sheets); i++) {
        for (int height = 0; height <= frame.height; height++) {
            check_drawing(&screen, sheets[i], false, (rect){0, 0, frame.width, height});
            check_drawing(&screen, sheets[i], true, (rect){0, 0, frame.width, height});
            check_drawing(&screen, sheets[i], false, (rect){-20, -2, frame.width, height});
        }
    }
    canvas_free(&frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_picture_is_a_rectangle_of_whole_cells),
        cmocka_unit_test(the_largest_that_fits_is_centred),
        cmocka_unit_test(a_picture_keeps_to_its_place_and_its_palette),
    };
    setlocale(LC_CTYPE, "C.UTF-8");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
