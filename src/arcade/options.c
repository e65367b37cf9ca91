#include "arcade/options.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "cards/words.h"
#include "table/text.h"

char *arcade_path(const arcade_options *options, const char *name, char path[PATH_MAX])
{
    words_copy(path, PATH_MAX, options->data);
    words_append(path, PATH_MAX, "/%s", name);
    return path;
}

void arcade_log(const char *format, ...)
{
    char clean[1024];
    va_list arguments;
    va_start(arguments, format);
    text_format_clean(clean, sizeof clean, format, arguments);
    va_end(arguments);

    const time_t now = time(NULL);
    struct tm utc;
    char when[32];
    strftime(when, sizeof when, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    fprintf(stderr, "%s %s\n", when, clean);
}
