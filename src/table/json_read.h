/* Reading back what table/json.h writes. A missing or mistyped field reads as nothing. */
#ifndef TABLE_JSON_READ_H
#define TABLE_JSON_READ_H

#include <jansson.h>

#include <taas/game.h>

/* Never NULL. */
const char *json_read_text(const json_t *object, const char *name);

/* Within the range of an int; `otherwise` if there is no such number. */
int json_read_number(const json_t *object, const char *name, int otherwise);
bool json_read_flag(const json_t *object, const char *name);
taas_seats json_read_seats(const json_t *list);

/* Keeps the view's history up to `first_event`, and adds the rest. False if it is not a view.
 * That its parts agree is for plausible_view to say. */
bool json_read_view(const json_t *open, const json_t *own, int first_event, taas_view *view);

#endif
