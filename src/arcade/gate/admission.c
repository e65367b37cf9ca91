/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for memfd_create */
#define _GNU_SOURCE
#include "arcade/gate/admission.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/words.h"

static size_t size_of_places(const admission *self)
{
    return (size_t)self->capacity * sizeof(admitted);
}

static int open_nameless_file(void)
{
#ifdef MFD_CLOEXEC
    return memfd_create("taas-places", MFD_CLOEXEC);
#else
    FILE *stream = tmpfile();
    if (!stream)
        return -1;
    const int file = fcntl(fileno(stream), F_DUPFD_CLOEXEC, 0);
    fclose(stream);
    return file;
#endif
}

bool admission_adopt(admission *self, const int *limits, int file, int used)
{
    const int most = limits[LIMIT_CONNECTIONS];
    *self = (admission){
        .limits = limits, .file = file, .capacity = most > used ? most : used, .used = used};
    if (ftruncate(file, (off_t)size_of_places(self)) != 0)
        return false;
    self->places = mmap(NULL, size_of_places(self), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    return self->places != MAP_FAILED;
}

bool admission_open(admission *self, const int *limits)
{
    const int file = open_nameless_file();
    return file >= 0 && admission_adopt(self, limits, file, 0);
}

void admission_drop_lingering(admission *self)
{
    for (int i = 0; i < self->refusals && i < ADMISSION_LINGERING; i++)
        close(self->lingering[i]);
    self->refusals = 0;
}

bool admission_sweep(admission *self)
{
    enum { LINGER_MS = 2000 };
    if (clock_now_ms() - self->refused_ms >= LINGER_MS)
        admission_drop_lingering(self);
    return self->refusals > 0;
}

void admission_close(admission *self)
{
    admission_drop_lingering(self);
    munmap(self->places, size_of_places(self));
    close(self->file);
}

/* A greeting and a disconnect packet (RFC 4253, sections 6 and 11.1), which may come before any
 * key exchange. Clients print its text, and it costs no process. */
static void refuse(admission *self, int socket, const char *why)
{
    enum { DISCONNECT = 1, TOO_MANY_CONNECTIONS = 12, BLOCK = 8, FIXED_PART = 18 };
    static const char greeting[] = "SSH-2.0-taas\r\n";
    const size_t length = strlen(why);
    const size_t whole = (FIXED_PART + length + 4 + BLOCK - 1) / BLOCK * BLOCK;
    uint8_t packet[160] = {[3] = (uint8_t)(whole - 4),
                           [4] = (uint8_t)(whole - FIXED_PART - length),
                           [5] = DISCONNECT,
                           [9] = TOO_MANY_CONNECTIONS,
                           [13] = (uint8_t)length};
    memcpy(packet + 14, why, length + 1);
    send(socket, greeting, strlen(greeting), MSG_DONTWAIT);
    send(socket, packet, whole, MSG_DONTWAIT);
    shutdown(socket, SHUT_WR);

    /* Closing at once would answer the client's own greeting with a reset, and lose the text. */
    int *place = &self->lingering[self->refusals % ADMISSION_LINGERING];
    if (self->refusals >= ADMISSION_LINGERING)
        close(*place);
    *place = socket;
    self->refused_ms = clock_now_ms();
    self->refusals += self->refusals < 2 * ADMISSION_LINGERING - 1 ? 1 : 1 - ADMISSION_LINGERING;
}

admitted *admission_admit(admission *self, int socket, const struct sockaddr_storage *from)
{
    char address[WIRE_ADDRESS_SIZE];
    const struct in6_addr client = address_of_socket(from);
    address_name(&client, address);
    int free_place = self->used;
    int same_address = 0;
    int logging_in = 0;
    for (int i = self->used - 1; i >= 0; i--) {
        const admitted *place = &self->places[i];
        if (!place->pid)
            free_place = i;
        same_address += place->pid && strcmp(place->address, address) == 0;
        logging_in += place->pid && !place->has_screen;
    }
    if (free_place >= self->limits[LIMIT_CONNECTIONS]) {
        refuse(self, socket, "The arcade is full. Try again soon.");
    } else if (same_address >= self->limits[LIMIT_PER_ADDRESS]) {
        refuse(self, socket, "Too many connections from your address.");
    } else if (logging_in >= self->limits[LIMIT_BEFORE_LOGIN]) {
        refuse(self, socket, "Too many people are logging in. Try again in a moment.");
    } else {
        admitted *place = &self->places[free_place];
        self->used += free_place == self->used;
        place->has_screen = false;
        words_copy(place->address, sizeof place->address, address);
        return place;
    }
    return NULL;
}

void admission_release(admission *self, pid_t pid)
{
    for (int i = 0; i < self->used; i++)
        if (self->places[i].pid == pid)
            self->places[i].pid = 0;
}

int admission_signal_all(const admission *self, int signal)
{
    int count = 0;
    for (int i = 0; i < self->used; i++)
        if (self->places[i].pid > 0)
            count += kill(self->places[i].pid, signal) == 0;
    return count;
}
