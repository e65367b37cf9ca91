#include "ui/diary.h"

void diary_read_several(ui *screen, const diary_kind *kinds, int count, json_t **entries)
{
    taas_error unread; /* whatever reads the matches says so, and so does the next write */
    if (!screen->keeper) {
        diary_read_at_home(kinds, count, entries, &unread);
        return;
    }
    for (int i = 0; i < count; i++) {
        json_t *kept = screen->keeper->read(screen->companion.context, kinds[i]);
        entries[i] = kept ? kept : json_object();
    }
}

json_t *diary_read(ui *screen, diary_kind kind)
{
    json_t *entries = NULL;
    diary_read_several(screen, &kind, 1, &entries);
    return entries;
}

void diary_write(ui *screen, diary_kind kind, const char *key, json_t *entry)
{
    taas_error error;
    if (screen->keeper)
        screen->keeper->write(screen->companion.context, kind, key, entry);
    else if (!diary_write_at_home(kind, key, entry, &error))
        ui_tell(screen, "Your progress is not being saved. %s", error.text);
    json_decref(entry);
}
