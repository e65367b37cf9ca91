/* taas lobby: one player's screen in the arcade. It is always treated as hosted: it reads no
 * settings, writes no file and cannot be suspended. */
#include <stdlib.h>
#include <string.h>

#include "arcade/options.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/words.h"
#include "cli/session.h"
#include "store/paths.h"
#include "store/text_file.h"
#include "table/json_read.h"
#include "term/browser.h"
#include "ui/lobby/places.h"

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static json_t *clean_string(const char *text, const char *ends)
{
    char part[4096] = "";
    char clean[sizeof part];
    words_append(part, sizeof part, "%.*s", (int)strcspn(text, ends), text);
    text_clean(part, clean, sizeof clean, (int)sizeof clean);
    return json_string(clean);
}

/* Stock sshd writes how the player logged in to a file of its own choosing. */
static json_t *find_key(void)
{
    text_file file;
    taas_error error;
    if (!text_file_read(variable("SSH_USER_AUTH"), 1, &file, &error))
        return clean_string(variable("TAAS_KEY"), "");
    const char *line = strstr(file.text, "publickey ");
    json_t *key = clean_string(line ? line + strlen("publickey ") : "", "\n");
    free(file.text);
    return key;
}

/* `page` is all zeros for a terminal. */
static int visit_hall(ui *screen, const char *socket, const char *code, const browser_hello *page)
{
    char pass[WIRE_PASS_SIZE] = "";
    guest *self = memory_zeroed(sizeof *self);
    taas_error error;
    json_t *hello = json_pack("{sb so so so}", "invited", *code != '\0', "name",
                              clean_string(variable("USER"), ""), "address",
                              clean_string(variable("SSH_CONNECTION"), " "), "key", find_key());
    if (wire_parse_pass(page->pass, pass))
        json_object_update_new(hello, json_pack("{ss sb}", "pass", pass, "remembered", true));
    self->screen = screen;
    if (!visit_open(&self->visit, socket, hello, &self->sight, &error)) {
        free(self);
        return command_complain(COMMAND_FAILED, "%s", error.text);
    }
    words_copy(self->visit.account.pass, WIRE_PASS_SIZE, json_read_text(hello, "pass"));
    text_clean(page->link, self->visit.link, sizeof self->visit.link, (int)sizeof self->visit.link);
    session_open(screen, SESSION_HOSTED);
    if (screen->is_scripted && !screen->prefs.plain && *variable("SSH_CONNECTION"))
        puts("This is plain mode. For the full screen you need a terminal: put -t after ssh.");
    places_run(self, code);
    int status = session_close(screen);
    if (self->visit.farewell)
        status = command_complain(COMMAND_FAILED, "%s", self->visit.farewell);
    if (self->visit.place == VISIT_OVER && *self->visit.said.text)
        status = command_complain(COMMAND_FAILED, "%s", self->visit.said.text);
    visit_close(&self->visit);
    free(self);
    return status;
}

static int run(const command_line *given)
{
    ui screen;
    const int status = session_prepare(&screen, given, SESSION_HOSTED);
    if (status != COMMAND_DONE)
        return status;
    wire_command wanted;
    const char *refusal = wire_parse_command(
        given->operand ? given->operand : variable("SSH_ORIGINAL_COMMAND"), &wanted);
    if (refusal)
        return command_complain(COMMAND_MISUSED, "%s", refusal);
    browser_hello page = {0};
    screen.is_page = *variable("TAAS_PAGE") != '\0';
    if (screen.is_page && !browser_greet(&page))
        return command_complain(COMMAND_MISUSED, "The page did not say hello. Load it again.");
    if (screen.is_page && !wire_parse_code(page.code, wanted.code))
        wanted.code[0] = '\0';
    screen.is_touch = page.is_touch;
    screen.prefs.plain |= wanted.is_plain || page.is_plain;
    screen.prefs.ascii |= wanted.is_ascii;
    char usual[PATH_MAX];
    taas_error error;
    const char *socket = given->values[FLAG_SOCKET];
    if (!socket && !paths_find(PATHS_DATA, ARCADE_FOLDER "/" ARCADE_SOCKET, usual, &error))
        return command_complain(COMMAND_MISUSED, "%s Give --socket.", error.text);
    return visit_hall(&screen, socket ? socket : usual, wanted.code, &page);
}

const command lobby_command = {
    .name = "lobby",
    .operand = "[CODE]",
    .summary = "enter an arcade that runs on this machine",
    .details = "Enters the arcade at a socket, and goes straight to a room if given its code.\n"
               "It is also what stock sshd runs as a ForceCommand: see taas-arcade(8).",
    .flags = 1 << FLAG_SOCKET | 1 << FLAG_THEME | 1 << FLAG_ASCII | 1 << FLAG_PLAIN,
    .run = run,
};
