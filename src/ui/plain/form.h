/* A form as a numbered list. */
#ifndef UI_PLAIN_FORM_H
#define UI_PLAIN_FORM_H

#include "ui/widgets/form.h"

/* Says what has changed, and waits. Choosing a row moves the cursor there, and is ACTION_CONFIRM.
 */
ui_input plain_form_choose(form *menu);
/* Waits for a line in answer to a request. NULL if the form is no longer wanted. */
const char *plain_form_ask(const form *menu, const char *request);

#endif
