/* Clients' network addresses. An IPv4 one is held as IPv6 maps it. */
#ifndef ARCADE_ADDRESS_H
#define ARCADE_ADDRESS_H

#include <netinet/in.h>
#include <sys/socket.h>

#include "arcade/wire.h"

enum { ADDRESS_LIST_MOST = 16 };

typedef struct address_list {
    struct in6_addr each[ADDRESS_LIST_MOST];
    int count;
} address_list;

struct in6_addr address_of_socket(const struct sockaddr_storage *from);

/* Digits only, never a host's name. It may have spaces round it, brackets, and a port. */
bool address_parse(const char *text, struct in6_addr *address);

/* The name that limits and bans go by. One household has a whole IPv6 /64, so that has one name. */
void address_name(const struct in6_addr *address, char name[WIRE_ADDRESS_SIZE]);

/* With commas between. */
bool address_list_parse(const char *text, address_list *list, taas_error *error);
bool address_list_has(const address_list *list, const struct in6_addr *address);

#endif
