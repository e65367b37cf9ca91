#include "support/arcade.h"

#include <fcntl.h>
#include <limits.h>
#include <netinet/in.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/paths.h"
#include "table/json_read.h"

running_arcade arcade;

static void end_leftover(void)
{
    if (arcade.pid > 0 && kill(arcade.pid, SIGTERM) == 0)
        waitpid(arcade.pid, NULL, 0);
    arcade.pid = 0;
}

static void become_arcade(const char *limits, const char *flags)
{
    enum { MOST_ARGUMENTS = 32 };
    char line[PATH_MAX] = "";
    char data[PATH_MAX] = "";
    char *arguments[MOST_ARGUMENTS + 1] = {NULL};
    words_append(line, sizeof line, "taas arcade --listen 127.0.0.1:0 --test-clock --limits=%s %s",
                 limits, flags);
    if (arcade.public_url)
        words_append(line, sizeof line, " --web 127.0.0.1:0 --public-url %s", arcade.public_url);
    words_append(data, sizeof data, "--data=%s", sandbox_path("arcade"));
    int count = 0;
    for (char *rest = line; rest && count < MOST_ARGUMENTS - 1;) {
        arguments[count] = words_split(&rest, " ");
        count += *arguments[count] != '\0';
    }
    arguments[count] = data;
    const char *program = getenv("TAAS");
    execv(program ? program : "", arguments);
    _exit(127);
}

static void start_with(const char *limits, const char *flags)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    atexit(end_leftover);
    arcade.pid = fork();
    if (arcade.pid == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(open(sandbox_path("log"), O_WRONLY | O_CREAT | O_APPEND, 0600), STDERR_FILENO);
        become_arcade(limits, flags);
    }
    close(ends[1]);
    memset(arcade.announcement, 0, sizeof arcade.announcement);
    assert_true(read(ends[0], arcade.announcement, sizeof arcade.announcement - 1) > 0);
    close(ends[0]);
    const char *line = strstr(arcade.announcement, "ssh -p ");
    assert_non_null(line);
    arcade.port = line ? (int)strtol(line + strlen("ssh -p "), NULL, 10) : 0;
}

void arcade_start(const char *limits)
{
    start_with(limits, "");
}

void arcade_stop(void)
{
    int status = -1;
    kill(arcade.pid, SIGTERM);
    waitpid(arcade.pid, &status, 0);
    arcade.pid = 0;
    char *log = file_read(sandbox_path("log"), NULL);
    assert_lacks(log, "Sanitizer");
    assert_lacks(log, "runtime error");
    free(log);
    assert_int_equal(status, 0);
}

/* An RSA key is slow to make, so the first arcade's serves all the others. */
static void start_with_the_same_rsa_key(const char *limits, const char *flags)
{
    static char *key;
    if (key)
        file_write(sandbox_path("arcade/host_key_rsa"), key, strlen(key));
    chmod(sandbox_path("arcade/host_key_rsa"), 0600);
    start_with(limits, flags);
    if (!key && !paths_is_absent(sandbox_path("arcade/host_key_rsa")))
        key = file_read(sandbox_path("arcade/host_key_rsa"), NULL);
}

void arcade_start_afresh_with(const char *limits, const char *flags)
{
    if (arcade.pid > 0)
        arcade_stop();
    sandbox_enter();
    start_with_the_same_rsa_key(limits, flags);
}

void arcade_start_afresh(const char *limits)
{
    arcade_start_afresh_with(limits, "");
}

static void prepare_socket(int line)
{
    const struct timeval patience = {.tv_sec = 60};
    fcntl(line, F_SETFD, FD_CLOEXEC);
    setsockopt(line, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
}

void caller_connect(caller *self)
{
    taas_error error;
    *self = (caller){.socket = wire_connect(sandbox_path("arcade/hall.sock"), &error)};
    assert_true(self->socket >= 0);
    prepare_socket(self->socket);
}

void caller_greet(caller *self, const char *name)
{
    caller_connect(self);
    caller_send(self, "{'type':'hello','version':1,'name':'%s','address':'127.0.0.1'}", name);
    caller_await(self, "welcome");
}

void caller_close(caller *self)
{
    close(self->socket);
    wire_buffer_free(&self->in);
    json_decref(self->message);
    json_decref(self->transcript);
}

void caller_send(const caller *self, const char *format, ...)
{
    char line[16 * 1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line - 1, format, arguments);
    va_end(arguments);
    for (char *quote = line; (quote = strchr(quote, '\''));)
        *quote = '"';
    words_append(line, sizeof line, "\n");
    send(self->socket, line, strlen(line), MSG_NOSIGNAL);
}

const json_t *caller_await(caller *self, const char *type)
{
    for (;;) {
        const char *line = wire_buffer_line(&self->in);
        if (!line && !wire_buffer_fill(&self->in, self->socket))
            fail_msg("No \"%s\" came.", type);
        if (!line)
            continue;
        json_decref(self->message);
        self->message = json_loads(line, 0, NULL);
        json_array_append(self->transcript, self->message);
        const char *came = json_read_text(self->message, "type");
        if (strcmp(came, type) == 0)
            return self->message;
        if (strcmp(came, "refused") == 0 || strcmp(came, "bye") == 0)
            fail_msg("Instead of \"%s\": %s", type, line);
    }
}

const char *caller_await_text(caller *self, const char *type)
{
    return json_read_text(caller_await(self, type), "text");
}

void arcade_advance(int seconds)
{
    caller boss;
    caller_connect(&boss);
    caller_send(&boss, "{'type':'advance','version':1,'ms':%d}", seconds * 1000);
    caller_await(&boss, "done");
    caller_close(&boss);
}

json_t *arcade_status(void)
{
    caller boss;
    caller_connect(&boss);
    caller_send(&boss, "{'type':'status','version':1}");
    caller_await(&boss, "status");
    json_t *status = json_incref(boss.message);
    caller_close(&boss);
    return status;
}

int arcade_stored_rooms(void)
{
    json_t *status = arcade_status();
    const int count = json_read_number(status, "stored_rooms", -1);
    json_decref(status);
    return count;
}

pid_t arcade_hall_pid(void)
{
    json_t *status = arcade_status();
    const pid_t pid = json_read_number(status, "hall_pid", 0);
    json_decref(status);
    assert_true(pid > 1);
    return pid;
}

void arcade_kill_hall(void)
{
    const pid_t hall = arcade_hall_pid();
    assert_int_equal(kill(hall, SIGKILL), 0);
    wait_until(kill(hall, 0) != 0);
}

int arcade_dial(void)
{
    return arcade_dial_port(arcade.port);
}

int arcade_dial_port(int port)
{
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int line = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(line, (const struct sockaddr *)&address, sizeof address), 0);
    prepare_socket(line);
    return line;
}

const char *arcade_ssh_options(const char *key)
{
    static char options[1024];
    snprintf(options, sizeof options,
             "-F /dev/null -p %d -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null "
             "-o LogLevel=ERROR -o IdentityAgent=none -o IdentitiesOnly=yes -o IdentityFile=%s",
             arcade.port, sandbox_path(key ? key : "no-key"));
    if (key && paths_is_absent(sandbox_path(key))) {
        const pid_t maker = fork();
        if (maker == 0) {
            execlp("ssh-keygen", "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f",
                   sandbox_path(key), (char *)NULL);
            _exit(127);
        }
        waitpid(maker, NULL, 0);
    }
    return options;
}

terminal *arcade_ssh(const char *user, const char *key, const char *command)
{
    char arguments[1400];
    snprintf(arguments, sizeof arguments, "%s -t -l %s 127.0.0.1 %s", arcade_ssh_options(key), user,
             command);
    return terminal_start((terminal_options){.program = "ssh"}, arguments);
}

static bool has_said(terminal *term, const char *words)
{
    assert_true(terminal_catch_up(term, 0));
    return terminal_shows(term, words) || (!term->drawn && strstr(term->output, words));
}

terminal *arcade_keep_name(terminal *term)
{
    wait_until(has_said(term, "What is your name?"));
    terminal_send(term, "\r");
    return term;
}

void arcade_read_after(const terminal *term, const char *words, char *text, size_t size)
{
    assert_contains(term->text, words);
    const char *found = strstr(term->text, words);
    words_copy(text, size, found ? found + strlen(words) : "");
}
