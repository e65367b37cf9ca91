/* The diary of whoever is at the screen: in their own database at home, and with the hall in the
 * arcade. store/diary.h has its kinds and limits. */
#ifndef UI_DIARY_H
#define UI_DIARY_H

#include "store/diary.h"
#include "ui/ui.h"

/* For a screen that has no files. `context` is its companion's. */
typedef struct diary_keeper {
    json_t *(*read)(void *context, diary_kind kind);
    void (*write)(void *context, diary_kind kind, const char *key, json_t *entry);
    /* Everyone's entries for a daily deal, the best first: "rank", "name", "you" and "entry". */
    json_t *(*read_board)(void *context, const char *key);
    /* What follows the lessons. */
    void (*play_easy_bots)(void *context, const taas_game *game);
} diary_keeper;

/* An object of the entries by key, the oldest first, for the caller to release. It is empty if they
 * cannot be read. Nothing in an entry is to be trusted. */
json_t *diary_read(ui *screen, diary_kind kind);

/* The same for several kinds. At home that is quicker, as the database is opened once. */
void diary_read_several(ui *screen, const diary_kind *kinds, int count, json_t **entries);

/* Releases `entry`, or deletes the key's if that is NULL. The player is told of a failure. */
void diary_write(ui *screen, diary_kind kind, const char *key, json_t *entry);

#endif
