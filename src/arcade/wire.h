/* The messages between the hall and the players' screens: a JSON object a line, each with a "type".
 * src/README.md lists them. */
#ifndef ARCADE_WIRE_H
#define ARCADE_WIRE_H

#include <jansson.h>
#include <sys/un.h>

#include <taas/cards.h>

enum {
    WIRE_VERSION = 1,
    WIRE_CODE_LENGTH = 5,
    WIRE_CODE_SIZE = WIRE_CODE_LENGTH + 1,
    WIRE_PIN_SIZE = 5,
    WIRE_NAME_CELLS = 32,
    WIRE_CHAT_CHARACTERS = 300,
    WIRE_CHAT_SIZE = 4 * WIRE_CHAT_CHARACTERS + 1,
    WIRE_CHAT_KEPT = 100, /* lines */
    WIRE_PASS_LENGTH = 12,
    WIRE_PASS_SIZE = WIRE_PASS_LENGTH + 3, /* with two hyphens */
    WIRE_ADDRESS_SIZE = 64,
    WIRE_REACTIONS = 6,
    WIRE_LINK_SIZE = 320,
    WIRE_QR_LEAST = 21, /* modules along a side */
    WIRE_QR_MOST = 61,  /* which holds a link of that size */
};

/* No vowels, so that no code is a word, and no two letters that look alike. */
#define WIRE_CODE_LETTERS "BCDFGHJKMPRSTWXZ"

/* Crockford's base 32, so a pass has 60 bits. */
#define WIRE_PASS_LETTERS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

extern const char *const wire_reactions[WIRE_REACTIONS];

/* Takes either case and spaces round it. False if it cannot be a code. */
bool wire_parse_code(const char *text, char code[WIRE_CODE_SIZE]);

/* Writes it as "7K3M-Q9XD-2HTB". It takes either case, any spaces and hyphens, and O, I and L for
 * the digits that they look like. False if it cannot be a pass. */
bool wire_parse_pass(const char *text, char pass[WIRE_PASS_SIZE]);

/* What may follow "ssh HOST": a room's code, "plain" and "ascii", each if wanted, in any order. */
typedef struct wire_command {
    char code[WIRE_CODE_SIZE];
    bool is_plain;
    bool is_ascii;
} wire_command;

/* Returns NULL, or why not. */
const char *wire_parse_command(const char *text, wire_command *command);

bool wire_address(const char *path, struct sockaddr_un *address, taas_error *error);

/* Returns the socket, or -1. */
int wire_connect(const char *path, taas_error *error);

/* Sends on a blocking socket, and releases the message. */
bool wire_send(int socket, json_t *message);

/* Bytes as they come, until they make lines or can be passed on. Starts as all zeros. */
typedef struct wire_buffer {
    char *bytes;
    int length, capacity;
    int taken;
} wire_buffer;

void wire_buffer_free(wire_buffer *self);
void wire_buffer_add(wire_buffer *self, const char *bytes, size_t count);

/* Removes the first bytes, of a buffer that is not read by lines. */
void wire_buffer_drop(wire_buffer *self, int count);

/* Reads once from a socket. False at its end. */
bool wire_buffer_fill(wire_buffer *self, int socket);

/* The next whole line, valid until the buffer is next used; or NULL. */
const char *wire_buffer_line(wire_buffer *self);

#endif
