/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for memfd_create */
#define _GNU_SOURCE
#include "arcade/gate/admission.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/words.h"

#define TOO_MANY_FROM_ADDRESS "Too many connections from your address."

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

/* Closing at once would answer what the client has sent with a reset, and lose the text. */
void admission_linger(admission *self, int socket)
{
    shutdown(socket, SHUT_WR);
    int *place = &self->lingering[self->refusals % ADMISSION_LINGERING];
    if (self->refusals >= ADMISSION_LINGERING)
        close(*place);
    *place = socket;
    self->refused_ms = clock_now_ms();
    self->refusals += self->refusals < 2 * ADMISSION_LINGERING - 1 ? 1 : 1 - ADMISSION_LINGERING;
}

static bool is_from(const admitted *place, const char *address)
{
    return place->pid && strncmp(place->address, address, sizeof place->address) == 0;
}

admitted *admission_admit(admission *self, const struct in6_addr *from, const char **refusal)
{
    char address[WIRE_ADDRESS_SIZE] = "";
    if (from)
        address_name(from, address);
    int free_place = self->used;
    int same_address = 0;
    int logging_in = 0;
    for (int i = self->used - 1; i >= 0; i--) {
        const admitted *place = &self->places[i];
        if (!place->pid)
            free_place = i;
        same_address += from && is_from(place, address);
        logging_in += place->pid && !place->has_screen;
    }
    if (free_place >= self->limits[LIMIT_CONNECTIONS]) {
        *refusal = "The arcade is full. Try again soon.";
    } else if (same_address >= self->limits[LIMIT_PER_ADDRESS]) {
        *refusal = TOO_MANY_FROM_ADDRESS;
    } else if (logging_in >= self->limits[LIMIT_BEFORE_LOGIN]) {
        *refusal = "Too many people are logging in. Try again in a moment.";
    } else {
        admitted *place = &self->places[free_place];
        self->used += free_place == self->used;
        place->has_screen = false;
        words_copy(place->address, sizeof place->address, address);
        return place;
    }
    return NULL;
}

/* It writes before it counts, so of two that claim at once, at least one sees the other. */
const char *admission_claim(const admission *self, admitted *place, const struct in6_addr *client)
{
    address_name(client, place->address);
    atomic_thread_fence(memory_order_seq_cst);
    int others = 0;
    for (int i = 0; i < self->capacity; i++)
        others += &self->places[i] != place && is_from(&self->places[i], place->address);
    if (others < self->limits[LIMIT_PER_ADDRESS])
        return NULL;
    place->address[0] = '\0';
    return TOO_MANY_FROM_ADDRESS;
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
