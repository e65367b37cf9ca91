#include "arcade/address.h"

#include <arpa/inet.h>
#include <string.h>

#include "base/words.h"

enum { IPV4_OFFSET = 12, PREFIX_BYTES = 8 };

static struct in6_addr mapped(struct in_addr old)
{
    struct in6_addr address = {0};
    memset(address.s6_addr + IPV4_OFFSET - 2, 0xFF, 2);
    memcpy(address.s6_addr + IPV4_OFFSET, &old, sizeof old);
    return address;
}

struct in6_addr address_of_socket(const struct sockaddr_storage *from)
{
    if (from->ss_family == AF_INET)
        return mapped(((const struct sockaddr_in *)from)->sin_addr);
    return ((const struct sockaddr_in6 *)from)->sin6_addr;
}

bool address_parse(const char *text, struct in6_addr *address)
{
    char copy[WIRE_ADDRESS_SIZE];
    text = words_skip_space(text);
    if (strlen(text) >= sizeof copy)
        return false;
    words_copy(copy, sizeof copy, text);
    char *host = words_trim(copy);
    if (inet_pton(AF_INET6, host, address) == 1)
        return true;

    char *colon = strrchr(host, ':');
    uint64_t port = 0;
    if (colon && words_number(colon + 1, UINT16_MAX, &port))
        *colon = '\0';
    const size_t length = strlen(host);
    if (host[0] == '[' && host[length - 1] == ']') {
        host[length - 1] = '\0';
        return inet_pton(AF_INET6, host + 1, address) == 1;
    }
    struct in_addr old;
    if (inet_pton(AF_INET, host, &old) != 1)
        return false;
    *address = mapped(old);
    return true;
}

void address_name(const struct in6_addr *address, char name[WIRE_ADDRESS_SIZE])
{
    if (IN6_IS_ADDR_V4MAPPED(address)) {
        inet_ntop(AF_INET, address->s6_addr + IPV4_OFFSET, name, WIRE_ADDRESS_SIZE);
        return;
    }
    struct in6_addr prefix = {0};
    memcpy(prefix.s6_addr, address->s6_addr, PREFIX_BYTES);
    inet_ntop(AF_INET6, &prefix, name, WIRE_ADDRESS_SIZE);
}

bool address_list_parse(const char *text, address_list *list, taas_error *error)
{
    char copy[ADDRESS_LIST_MOST * WIRE_ADDRESS_SIZE];
    list->count = 0;
    if (strlen(text) >= sizeof copy)
        return taas_fail(error, "A list of addresses has %zu bytes at most.", sizeof copy - 1);
    words_copy(copy, sizeof copy, text);
    for (char *rest = copy; rest; list->count++) {
        const char *piece = words_split(&rest, ",");
        if (list->count == ADDRESS_LIST_MOST)
            return taas_fail(error, "A list has %d addresses at most.", ADDRESS_LIST_MOST);
        if (!address_parse(piece, &list->each[list->count]))
            return taas_fail(error, "\"%s\" is not an address such as 127.0.0.1 or ::1.",
                             WORDS_QUOTE(piece));
    }
    return true;
}

bool address_list_has(const address_list *list, const struct in6_addr *address)
{
    for (int i = 0; i < list->count; i++)
        if (memcmp(&list->each[i], address, sizeof *address) == 0)
            return true;
    return false;
}
