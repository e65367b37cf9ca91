#include "arcade/gate/doors.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/log.h"
#include "arcade/wire.h"
#include "base/words.h"
#include "store/paths.h"

#define LOCK_NAME "arcade.lock"

static bool lock_folder(doors *self, const arcade_options *options, taas_error *error)
{
    char path[PATH_MAX];
    if (!paths_prepare(arcade_path(options, LOCK_NAME, path), error))
        return false;
    self->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (self->lock < 0)
        return taas_fail(error, "The data folder cannot be written to (%s): %s", strerror(errno),
                         options->data);
    return flock(self->lock, LOCK_EX | LOCK_NB) == 0 ||
           taas_fail(error, "Another arcade is using the folder %s", options->data);
}

static bool load_keys(doors *self, const arcade_options *options, taas_error *error)
{
    /* The machine's own settings for libssh servers are not meant for a game. */
    const bool reads_system_settings = false;
    self->bind = ssh_bind_new();
    if (!self->bind || ssh_bind_options_set(self->bind, SSH_BIND_OPTIONS_PROCESS_CONFIG,
                                            &reads_system_settings) != SSH_OK)
        return taas_fail(error, "libssh cannot be started.");
    return host_keys_load(&self->keys, self->bind, options, error);
}

static int listen_on(const struct addrinfo *address)
{
    const int yes = 1;
    const int no = 0;
    const int fd = socket(address->ai_family, SOCK_STREAM, 0);
    if (fd < 0)
        return -1;
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (address->ai_family == AF_INET6)
        setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &no, sizeof no);
    if (bind(fd, address->ai_addr, address->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0 &&
        fcntl(fd, F_SETFL, O_NONBLOCK) == 0 && fcntl(fd, F_SETFD, FD_CLOEXEC) == 0)
        return fd;
    const int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

/* Returns the socket, or -1. */
static int try_host(const char *host, int port, taas_error *error)
{
    char service[16];
    struct addrinfo *found = NULL;
    snprintf(service, sizeof service, "%d", port);
    const int problem =
        getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (problem) {
        taas_fail(error, "\"%s\" is not an address here: %s.", words_excerpt(host, 60).text,
                  gai_strerror(problem));
        return -1;
    }
    int listener = -1;
    for (const struct addrinfo *each = found; each && listener < 0; each = each->ai_next)
        listener = listen_on(each);
    if (listener < 0)
        taas_fail(error, "Port %d cannot be listened on: %s.", port, strerror(errno));
    freeaddrinfo(found);
    return listener;
}

static bool open_port(const char *host, int port, int *listener, taas_error *error)
{
    /* For every address, one IPv6 socket takes IPv4 too, where the machine has IPv6 at all. */
    *listener = try_host(*host ? host : "::", port, error);
    if (*listener < 0 && !*host)
        *listener = try_host("0.0.0.0", port, error);
    return *listener >= 0;
}

static void note_address(int listener, int *port, bool *is_loopback)
{
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    char name[WIRE_ADDRESS_SIZE] = "";
    char service[16] = "";
    uint64_t number = 0;
    getsockname(listener, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, name, sizeof name, service, sizeof service,
                NI_NUMERICHOST | NI_NUMERICSERV);
    words_number(service, UINT16_MAX, &number);
    *port = (int)number;
    *is_loopback = strncmp(name, "127.", 4) == 0 || strcmp(name, "::1") == 0;
}

static void note_addresses(doors *self, arcade_options *options)
{
    note_address(self->ssh, &options->port, &self->ssh_is_loopback);
    if (self->web >= 0)
        note_address(self->web, &options->web_port, &self->web_is_loopback);
}

static bool open_ports(doors *self, arcade_options *options, taas_error *error)
{
    if (!open_port(options->listen_host, options->port, &self->ssh, error) ||
        (options->has_web && !open_port(options->web_host, options->web_port, &self->web, error)))
        return false;
    note_addresses(self, options);
    return true;
}

static bool listen_at(const char *path, mode_t mode, int *listener, taas_error *error)
{
    struct sockaddr_un address;
    struct stat status;
    if (!wire_address(path, &address, error))
        return false;
    const int other = wire_connect(path, error);
    if (other >= 0) {
        close(other);
        return taas_fail(error, "Another arcade answers at %s", path);
    }
    if (lstat(path, &status) == 0 && S_ISSOCK(status.st_mode))
        unlink(path);
    const int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    if (fd >= 0 && bind(fd, (struct sockaddr *)&address, sizeof address) == 0 &&
        chmod(path, mode) == 0 && listen(fd, SOMAXCONN) == 0) {
        fcntl(fd, F_SETFD, FD_CLOEXEC);
        fcntl(fd, F_SETFL, O_NONBLOCK);
        *listener = fd;
        return true;
    }
    taas_fail(error, "The socket cannot be made (%s): %s", strerror(errno), path);
    if (fd >= 0)
        close(fd);
    return false;
}

/* Who may reach the hall is decided by the folder that its socket is in. The gate's is for the
 * arcade's own user, and the arcade can do without it. */
static bool open_sockets(doors *self, const arcade_options *options, taas_error *error)
{
    char path[PATH_MAX];
    if (!listen_at(options->socket, 0666, &self->hall, error))
        return false;
    if (!listen_at(arcade_control_path(options, path), 0600, &self->control, error))
        arcade_log("Only SIGUSR2 can restart this arcade. %s", error->text);
    return true;
}

static const doors closed = {.lock = -1, .ssh = -1, .web = -1, .hall = -1, .control = -1};

bool doors_open(doors *self, arcade_options *options, taas_error *error)
{
    *self = closed;
    /* libssh would write the host keys for all to read, and the database holds hands and PINs. */
    umask(077);
    return lock_folder(self, options, error) && load_keys(self, options, error) &&
           open_ports(self, options, error) && open_sockets(self, options, error);
}

bool doors_adopt(doors *self, arcade_options *options, const handover *left, taas_error *error)
{
    *self = (doors){.lock = left->fds[HANDOVER_LOCK],
                    .ssh = left->fds[HANDOVER_SSH],
                    .web = left->fds[HANDOVER_WEB],
                    .hall = left->fds[HANDOVER_HALL],
                    .control = left->fds[HANDOVER_CONTROL]};
    note_addresses(self, options);
    return load_keys(self, options, error);
}

void doors_close(doors *self)
{
    const int fds[] = {self->lock, self->ssh, self->web, self->hall, self->control};
    for (int i = 0; i < COUNT_OF(fds); i++)
        if (fds[i] >= 0)
            close(fds[i]);
    if (self->bind)
        ssh_bind_free(self->bind);
}

bool doors_try_keys(const arcade_options *options, taas_error *error)
{
    doors tried = closed;
    const bool loaded = load_keys(&tried, options, error);
    doors_close(&tried);
    return loaded;
}

bool doors_use_file(const arcade_options *options, const char *path)
{
    struct stat given;
    if (stat(path, &given) != 0)
        return false;
    for (int i = 0; i <= HOST_KEYS; i++) {
        char own_path[PATH_MAX];
        struct stat own;
        arcade_path(options, i < HOST_KEYS ? host_keys_file_name(i) : LOCK_NAME, own_path);
        if (stat(own_path, &own) == 0 && own.st_dev == given.st_dev && own.st_ino == given.st_ino)
            return true;
    }
    return false;
}
