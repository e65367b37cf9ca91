/* A match as text that people can read, edit and send: taas-record(5). */
#ifndef STORE_RECORD_H
#define STORE_RECORD_H

#include <stdio.h>

#include "table/table.h"

enum { RECORD_VERSION = 3, RECORD_MAX_MEBIBYTES = 16 };

/* How many steps belong to deals that are over. The rest would give hands away. */
int record_finished_steps(const match *played);

void record_write(FILE *out, const table *seated);

/* On success the caller closes the table. An error starts with the line's number. */
bool record_read(const char *path, table *seated, taas_error *error);

/* The same from text, which it cuts up. */
bool record_parse(char *text, table *seated, taas_error *error);

#endif
