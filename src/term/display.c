#include "term/display.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "term/glyphs.h"

/* ncurses has one terminal for the whole process, so this has too. */
static struct {
    SCREEN *screen;
    canvas shown;
    bool utf8;
    bool ascii;
    int colours;
    char reset[128];
} display;

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value ? value : "";
}

/* Without the delays that old descriptions ask for, such as $<2>. */
static void add_to_reset(const char *name)
{
    const char *value = capability(name);
    const size_t used = strlen(display.reset);
    snprintf(display.reset + used, sizeof display.reset - used, "%.*s", (int)strcspn(value, "$"),
             value);
}

static int count_colours(void)
{
    if (!has_colors() || start_color() == ERR || use_default_colors() == ERR || COLORS < 8)
        return 0;
    /* Beyond 256 the numbers are red, green and blue, and only the first eight keep their names. */
    return COLORS == 256 ? 256 : 8;
}

const char *display_open(bool ascii)
{
    static const char dumb[] = "This terminal cannot move its cursor, which the table needs. "
                               "Use another, or set TERM to its real name, such as xterm.";
    const char *name = getenv("TERM");
    if (!name || !*name || strcmp(name, "dumb") == 0)
        return dumb;
    display.utf8 = glyphs_choose_locale();
    display.ascii = ascii || !display.utf8;
    /* New terminals are often unknown to the machine, and all of them can pass for an xterm. */
    display.screen = newterm(name, stdout, stdin);
    if (!display.screen)
        display.screen = newterm("xterm-256color", stdout, stdin);
    if (!display.screen)
        return "The terminfo database knows neither this terminal nor xterm-256color.";
    if (!*capability("cup")) {
        display_close();
        return dumb;
    }
    raw();
    noecho();
    nonl();
    curs_set(0);
    typeahead(-1);
    idcok(stdscr, FALSE); /* shifting cells would carry a misjudged width along the row */
    display.colours = count_colours();
    display.reset[0] = '\0';
    add_to_reset("sgr0");
    add_to_reset("cnorm");
    add_to_reset("rmcup");
    return NULL;
}

void display_leave(void)
{
    /* A terminal with no second screen would keep the last frame, and the hand in it. */
    erase();
    refresh();
    endwin();
}

void display_close(void)
{
    display_leave();
    delscreen(display.screen);
    canvas_free(&display.shown);
}

void display_return(void)
{
    refresh();
    curs_set(0);
}

void display_resize(int width, int height)
{
    resize_term(height, width);
    erase();
    clearok(curscr, TRUE);
    canvas_resize(&display.shown, width, height);
}

int display_colours(void)
{
    return display.colours;
}

const char *display_reset_sequence(void)
{
    return display.reset;
}

static void put_cell(const cell *source, int x, int y)
{
    wchar_t text[CANVAS_CELL_CHARACTERS + 1] = {0};
    wmemcpy(text, source->text, CANVAS_CELL_CHARACTERS);
    if (display.ascii && glyphs_ascii(text[0]))
        text[0] = (wchar_t)glyphs_ascii(text[0]);
    else if (text[0] > '~' && (!display.utf8 || wcwidth(text[0]) < 0))
        wcscpy(text, L"?");

    const style look = source->look;
    const attr_t effects = (look.effects & STYLE_BOLD ? A_BOLD : 0) |
                           (look.effects & STYLE_DIM ? A_DIM : 0) |
                           (look.effects & STYLE_REVERSE ? A_REVERSE : 0) |
                           (look.effects & STYLE_UNDERLINE ? A_UNDERLINE : 0);
    const bool plain = look.ink == STYLE_DEFAULT_COLOUR && look.paper == STYLE_DEFAULT_COLOUR;
    const int pair = display.colours && !plain ? alloc_pair(look.ink, look.paper) : 0;
    cchar_t made;
    setcchar(&made, text, effects, (short)(pair > 0 ? pair : 0), NULL);
    mvadd_wch(y, x, &made);
}

static bool is_uncertain(const cell *row, int x)
{
    return display.utf8 &&
           !glyphs_width_is_certain(row[row[x].text[0] || x == 0 ? x : x - 1].text[0]);
}

static bool has_uncertain(const cell *row, int width)
{
    for (int x = 0; x < width; x++)
        if (is_uncertain(row, x))
            return true;
    return false;
}

static void put_cells(const cell *row, int y, int from, int to)
{
    for (int x = from; x < to; x++)
        if (row[x].text[0])
            put_cell(&row[x], x, y);
}

/* Sends what has been put, and leaves the cursor where ncurses and the terminal agree it is. */
static void flush(void)
{
    move(0, 0);
    refresh();
    mvcur(-1, -1, 0, 0);
    refresh();
}

static void send_text(const char *text, size_t length)
{
    if (write(STDOUT_FILENO, text, length) < 0)
        return; /* a lost terminal is noticed when it is next read */
}

static void send_capability(const char *name)
{
    send_text(capability(name), strcspn(capability(name), "$"));
}

/* A row with text that the terminal may draw wider or narrower than we think. It is blanked, and
 * then sent in pieces that each end with such text, so that what follows starts in the right
 * column and covers any overflow. With wrapping off, nothing spills into the next row. */
static void repaint_carefully(const cell *row, int y, int width)
{
    for (int x = 0; x < width; x++)
        put_cell(&(cell){{L' '}, row[x].look}, x, y);
    wredrawln(stdscr, y, 1);
    flush();
    for (int x = 0; x < width;) {
        const int start = x;
        const bool uncertain = is_uncertain(row, x);
        while (x < width && is_uncertain(row, x) == uncertain)
            x++;
        put_cells(row, y, start, x);
        if (uncertain)
            send_capability("rmam");
        flush();
        if (uncertain)
            send_capability("smam");
    }
}

static bool same_look(style a, style b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/* When little changes, as when a cursor moves, switching colours costs more bytes than the cells
 * do. Sending one look at a time switches to each only once. */
static void send_look_by_look(const canvas *frame)
{
    const int size = frame->width * frame->height;
    for (int first = 0; first < size; first++) {
        if (memcmp(&frame->cells[first], &display.shown.cells[first], sizeof(cell)) == 0)
            continue;
        for (int i = first; i < size; i++) {
            const cell *wanted = &frame->cells[i];
            if (!same_look(wanted->look, frame->cells[first].look) ||
                memcmp(wanted, &display.shown.cells[i], sizeof *wanted) == 0)
                continue;
            if (wanted->text[0])
                put_cell(wanted, i % frame->width, i / frame->width);
            display.shown.cells[i] = *wanted;
        }
        refresh();
    }
}

static void send_changes(const canvas *frame)
{
    enum { FEW_CELLS = 100 };
    bool careful[CANVAS_MAX_HEIGHT] = {false};
    bool any_careful = false;
    int changed_cells = 0;
    for (int y = 0; y < frame->height; y++) {
        const cell *row = canvas_row(frame, y);
        const cell *old = canvas_row(&display.shown, y);
        int changed = 0;
        for (int x = 0; x < frame->width; x++)
            changed += memcmp(&row[x], &old[x], sizeof *row) != 0;
        careful[y] =
            changed && (has_uncertain(row, frame->width) || has_uncertain(old, frame->width));
        any_careful |= careful[y];
        changed_cells += changed;
    }
    if (changed_cells <= FEW_CELLS && !any_careful) {
        send_look_by_look(frame);
        return;
    }
    for (int y = 0; y < frame->height; y++)
        if (!careful[y] && !has_uncertain(canvas_row(frame, y), frame->width))
            put_cells(canvas_row(frame, y), y, 0, frame->width);
    refresh();
    for (int y = 0; y < frame->height; y++)
        if (careful[y])
            repaint_carefully(canvas_row(frame, y), y, frame->width);
}

void display_show(const canvas *frame)
{
    /* Terminals that know these show the frame all at once; the others ignore them. */
    static const char begin[] = "\033[?2026h";
    static const char end[] = "\033[?2026l";
    const size_t size = (size_t)frame->width * (size_t)frame->height * sizeof(cell);
    if (memcmp(display.shown.cells, frame->cells, size) == 0)
        return;
    send_text(begin, strlen(begin));
    send_changes(frame);
    send_text(end, strlen(end));
    memcpy(display.shown.cells, frame->cells, size);
}
