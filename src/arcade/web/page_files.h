/* The files of src/arcade/page/, which the Makefile builds into the program. */
#ifndef ARCADE_WEB_PAGE_FILES_H
#define ARCADE_WEB_PAGE_FILES_H

#include <stddef.h>

typedef struct page_file {
    const char *name; /* NULL after the last */
    const unsigned char *bytes;
    size_t size;
} page_file;

extern const page_file page_files[];

#endif
