/* The least that an ncurses program can do: the yardstick for taas's first frame. */
#include <curses.h>
#include <locale.h>

int main(void)
{
    setlocale(LC_ALL, "");
    initscr();
    addstr("Dhumbal");
    refresh();
    getch();
    endwin();
    return 0;
}
