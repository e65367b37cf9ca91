#include "term/glyphs.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static bool locale_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static const char *requested_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return value;
    }
    return NULL;
}

bool glyphs_choose_locale(void)
{
    if (setlocale(LC_CTYPE, "") && locale_is_utf8())
        return true;
    /* A UTF-8 locale that is not installed here still tells us about the terminal, and nearly
     * every terminal that names no locale at all speaks UTF-8. LANG=C asks for ASCII. */
    const char *requested = requested_locale();
    const bool wants_utf8 = !requested || strstr(requested, "UTF") || strstr(requested, "utf");
    if (wants_utf8 && setlocale(LC_CTYPE, "C.UTF-8") && locale_is_utf8())
        return true;
    setlocale(LC_CTYPE, "C");
    return false;
}

char glyphs_ascii(wchar_t character)
{
    static const wchar_t drawn[] = L"♠♥♣♦╭╮╰╯─│┏┓┗┛━┃╌╎░▒█←→↑↓▶◀▲▼·•…▁▂▃▄▅▆▇";
    static const char plain[] = "SHCD..''-|####=#.:::#<>^v><^v-*~_.,-=+*";
    _Static_assert(sizeof drawn / sizeof *drawn == sizeof plain, "one for each");
    const wchar_t *found = wcschr(drawn, character);
    if (!found)
        return '\0';
    return plain[found - drawn];
}

bool glyphs_width_is_certain(wchar_t character)
{
    enum { END_OF_CYRILLIC = 0x530 };
    return character < END_OF_CYRILLIC || glyphs_ascii(character);
}
