#include "support/usage.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static bool read_proc(long pid, const char *name, char *text, size_t size)
{
    char path[96];
    snprintf(path, sizeof path, "/proc/%ld/task/%ld/%s", pid, pid, name);
    FILE *file = fopen(path, "r");
    text[file ? fread(text, 1, size - 1, file) : 0] = '\0';
    return file && fclose(file) == 0;
}

static double number_after(const char *text, const char *label)
{
    const char *found = strstr(text, label);
    return found ? strtod(found + strlen(label), NULL) : 0;
}

static int count_descriptors(long pid)
{
    char path[96];
    snprintf(path, sizeof path, "/proc/%ld/fd", pid);
    DIR *folder = opendir(path);
    int count = 0;
    for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    if (folder)
        closedir(folder);
    return count;
}

/* NOLINTNEXTLINE(misc-no-recursion): the tree is three deep */
static void add_usage(long pid, usage *total)
{
    char text[32 * 1024];
    read_proc(pid, "smaps_rollup", text, sizeof text);
    total->kilobytes += number_after(text, "\nPss:");
    total->anonymous_kilobytes += number_after(text, "\nAnonymous:");
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid((pid_t)pid, &clock) == 0)
        clock_gettime(clock, &used);
    total->seconds += (double)used.tv_sec + (double)used.tv_nsec / 1e9;
    total->descriptors += count_descriptors(pid);
    total->processes += read_proc(pid, "children", text, sizeof text);
    char *rest = text;
    for (long child = 0; (child = strtol(rest, &rest, 10)) > 0;)
        add_usage(child, total);
}

usage usage_of(pid_t pid)
{
    usage total = {0};
    add_usage(pid, &total);
    return total;
}

static bool holds_socket(pid_t pid, unsigned long inode)
{
    char path[96];
    char wanted[64];
    snprintf(path, sizeof path, "/proc/%ld/fd", (long)pid);
    snprintf(wanted, sizeof wanted, "socket:[%lu]", inode);
    DIR *folder = opendir(path);
    bool holds = false;
    for (const struct dirent *entry = NULL; folder && !holds && (entry = readdir(folder));) {
        char target[sizeof wanted] = "";
        holds = readlinkat(dirfd(folder), entry->d_name, target, sizeof target - 1) > 0 &&
                strcmp(target, wanted) == 0;
    }
    if (folder)
        closedir(folder);
    return holds;
}

int usage_tcp_listeners(pid_t pid)
{
    static const char *const tables[] = {"/proc/net/tcp", "/proc/net/tcp6"};
    int count = 0;
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        FILE *file = fopen(tables[i], "r");
        for (char line[256]; file && fgets(line, sizeof line, file);) {
            char inode[32];
            /* The state 0A is that of listening. */
            if (sscanf(line, "%*s %*s %*s 0A %*s %*s %*s %*s %*s %31s", inode) == 1)
                count += holds_socket(pid, strtoul(inode, NULL, 10));
        }
        if (file)
            fclose(file);
    }
    return count;
}

bool usage_has_usual_malloc(void)
{
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define IS_SANITIZED
#endif
#endif
#if defined(IS_SANITIZED) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) ||      \
    !defined(__GLIBC__)
    return false;
#else
    return true;
#endif
}
