/* The winner's cup. */
#include "ui/widgets/art_sheet.h"

// clang-format off
static const char *const large[] = {
    "..B......................p..",
    ".BBB..aaaaaaaaaaaaaaaa......",
    "..B...ayYYyyyyyyyyyyaa......",
    "......aAAAAAAAAAAAAAAa......",
    "..aaaaayYyyyyyyyyyyaaaaaaa..",
    ".ayyaaayYyyyyrryyyyaaaaayya.",
    ".ya...ayYyyyrrryyyyaaa...ay.",
    ".ya...ayYyyyyrryyyyaaa...ay.",
    ".ya...ayYyyyyrryyyyaaa...ay.",
    ".ya..ooyYyyyyrryyyyaaoo..ay.",
    ".aya.oOoyyyyrrrryyyaoOo.aya.",
    "..ayaaooOyyyyyyyyyaOooaaya..",
    "...aaalOoOyyyyyyyaOoOlaaa...",
    ".......lOoooOyyOoooOl.......",
    "........aoOoOooOoOoa........",
    "..p.......aoOooOoa.......B..",
    "...........alllla.......BBB.",
    "............ayaa.........B..",
    ".....l......ayaa............",
    "...........ayYyaa.....p.....",
    "............ayaa............",
    "...........ayyyaa...........",
    ".........aayYyyyaaa.........",
    ".......mmmmmmmmmmmmmm.......",
    ".......mmmyyyyyyyymmm.......",
    ".......mmmyaaaaaaymmm.......",
    "......mmmmmmmmmmmmmmmm......",
    ".....nnnnnnnnnnnnnnnnnn.....",
};

static const char *const medium[] = {
    "B...aaaaaaaaaa....",
    "....ayyyyyyyya...p",
    ".aaaayYyyyyyaaaaa.",
    "aa..ayYyyryyaa..aa",
    "a...ayYyrryyaa...a",
    "a...ayYyyryyaa...a",
    "aa..Oyyyyryyao..aa",
    ".aa.oOyyrrryOo.aa.",
    "..aaaoOyyyyOoaaa..",
    ".....aoOooOoa.....",
    ".p....ayllaa....B.",
    "........ya........",
    "........ya........",
    ".......ayya.......",
    "......ayyyaa......",
    "....mmmmmmmmmm....",
    "....mmmyyyymmm....",
    "...mmmmmmmmmmmm...",
};

static const char *const small[] = {
    "..yyyyyy..",
    "aaayYyyaaa",
    "a.ayYyya.a",
    "a.ayyyya.a",
    ".aayyyyaa.",
    "...ayya...",
    "....aa....",
    "....ya....",
    "...ayya...",
    "..mmmmmm..",
};

static const char *const large_lines[] = {
    "  *   ______________    .",
    "     (______________)    ",
    "  .--|              |--. ",
    " / .-|      /|      |-. \\",
    " | | |       |      | | |",
    " \\ `-@      _|_     @-' /",
    "  `--@@            @@--' ",
    "       @@@      @@@     *",
    "  .      `@@@@@@'        ",
    "           \\  /          ",
    "           (  )          ",
    "         __/  \\__        ",
    "       _|________|_      ",
    "      [____________]     ",
};

static const char *const medium_lines[] = {
    " *  ________   .",
    " .-|        |-. ",
    "(  |   #1   |  )",
    " `-@        @-' ",
    "    @@    @@   *",
    " .   `@@@@'     ",
    "       )(       ",
    "     _/__\\_     ",
    "    [______]    ",
};

static const char *const small_lines[] = {
    " .______. ",
    "(|  #1  |)",
    "  \\    /  ",
    "   `)('   ",
    "   /__\\   ",
};
// clang-format on

const art_sheet art_trophy = {
    .pixels = {ART_ROWS(large), ART_ROWS(medium), ART_ROWS(small)},
    .lines = {ART_ROWS(large_lines), ART_ROWS(medium_lines), ART_ROWS(small_lines)},
    .doodle = " (| #1 |)\n"
              "   _)(_\n",
};
