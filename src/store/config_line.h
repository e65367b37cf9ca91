/* One line of the settings file. */
#ifndef STORE_CONFIG_LINE_H
#define STORE_CONFIG_LINE_H

#include "store/config.h"

enum { CONFIG_NAME_SIZE = 64 };

/* Starts as all zeros, and carries the section from line to line. */
typedef struct config_line {
    enum { CONFIG_NOTHING, CONFIG_HEADING, CONFIG_SETTING, CONFIG_BAD, CONFIG_TOO_LONG } kind;
    int number;
    const char *text;
    int length;
    char section[CONFIG_NAME_SIZE];
    char name[CONFIG_NAME_SIZE];
    char value[CONFIG_MAX_LINE + 1]; /* without its quotes */
    int value_start, value_end;      /* in `text`, with them */
} config_line;

/* Takes the next line off text from text_file_read. False at its end. */
bool config_line_next(const char **text, config_line *line);

#endif
