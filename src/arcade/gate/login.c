#include "arcade/gate/login.h"

#include <stdio.h>
#include <string.h>

#include "cards/words.h"

static void let_in(login *self, const char *user)
{
    self->is_authenticated = true;
    words_copy(self->wanted.user, sizeof self->wanted.user, user ? user : "");
}

static int on_public_key(ssh_session session, const char *user, ssh_key key, char state,
                         void *context)
{
    (void)session;
    login *self = context;
    /* Until the client has signed with it, a key is only a claim. */
    if (state == SSH_PUBLICKEY_STATE_NONE)
        return SSH_AUTH_SUCCESS;
    char *encoded = NULL;
    if (state != SSH_PUBLICKEY_STATE_VALID || ssh_pki_export_pubkey_base64(key, &encoded) != SSH_OK)
        return SSH_AUTH_DENIED;
    snprintf(self->wanted.key, sizeof self->wanted.key, "%s %s",
             ssh_key_type_to_char(ssh_key_type(key)), encoded);
    ssh_string_free_char(encoded);
    let_in(self, user);
    return SSH_AUTH_SUCCESS;
}

/* Guests get in by keyboard-interactive with no prompts. Accepting "none" would be simpler, but
 * then no client would ever offer its key. Returns 1 for libssh to refuse the message. */
static int on_other_message(ssh_session session, ssh_message message, void *context)
{
    (void)session;
    login *self = context;
    if (self->is_authenticated || ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE)
        return 1;
    let_in(self, ssh_message_auth_user(message));
    ssh_message_auth_reply_success(message, 0);
    return 0;
}

static int on_terminal(ssh_session session, ssh_channel channel, const char *name, int width,
                       int height, int pixel_width, int pixel_height, void *context)
{
    (void)session, (void)channel, (void)pixel_width, (void)pixel_height;
    login *self = context;
    screen_request *wanted = &self->wanted;
    /* The name is looked up as a file. */
    static const char safe[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-._";
    const bool is_safe = *name && *name != '.' && name[strspn(name, safe)] == '\0';
    words_copy(wanted->terminal, sizeof wanted->terminal, is_safe ? name : "xterm-256color");
    wanted->width = width;
    wanted->height = height;
    wanted->has_terminal = true;
    return SSH_OK;
}

static int on_command(ssh_session session, ssh_channel channel, const char *command, void *context)
{
    (void)session, (void)channel;
    login *self = context;
    if (self->has_asked)
        return 1;
    self->has_asked = true;
    self->refusal = wire_parse_command(command, self->wanted.code, &self->wanted.is_plain);
    return 0;
}

static int on_shell(ssh_session session, ssh_channel channel, void *context)
{
    return on_command(session, channel, "", context);
}

static ssh_channel on_session_channel(ssh_session session, void *context)
{
    login *self = context;
    if (!self->is_authenticated || self->channel)
        return NULL;
    self->channel = ssh_channel_new(session);
    ssh_set_channel_callbacks(self->channel, &self->channel_callbacks);
    return self->channel;
}

void login_begin(login *self, ssh_session session)
{
    *self = (login){
        .session = session,
        .server_callbacks = {.userdata = self,
                             .auth_pubkey_function = on_public_key,
                             .channel_open_request_session_function = on_session_channel},
        .channel_callbacks = {.userdata = self,
                              .channel_pty_request_function = on_terminal,
                              .channel_shell_request_function = on_shell,
                              .channel_exec_request_function = on_command},
    };
    ssh_callbacks_init(&self->server_callbacks);
    ssh_callbacks_init(&self->channel_callbacks);
    ssh_set_server_callbacks(session, &self->server_callbacks);
    ssh_set_message_callback(session, on_other_message, self);
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE);
}
