/* A frame as a page would read it. */
#ifndef TESTS_SUPPORT_PAGE_H
#define TESTS_SUPPORT_PAGE_H

#include "term/browser_frame.h"

/* NULL if what browser_frame_write_rows writes is not JSON. */
json_t *page_changed_rows(const canvas *frame, canvas *shown);

#endif
