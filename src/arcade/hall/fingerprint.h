#ifndef ARCADE_HALL_FINGERPRINT_H
#define ARCADE_HALL_FINGERPRINT_H

#include <libssh/libssh.h>

/* "SHA256:...", as ssh prints it; empty if there is no key. */
void fingerprint_of(ssh_key key, char *text, size_t size);

#endif
