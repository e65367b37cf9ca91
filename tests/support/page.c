#include "support/page.h"

#include <stdlib.h>

#include "base/memory.h"

json_t *page_changed_rows(const canvas *frame, canvas *shown)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_stream(&text, &size);
    browser_frame_write_rows(out, frame, shown);
    fclose(out);
    json_t *rows = json_loads(text, 0, NULL);
    free(text);
    return rows;
}
