#include "store/paths.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The XDG specification says to ignore a relative path. */
static const char *absolute_from(const char *variable)
{
    const char *value = getenv(variable);
    return value && value[0] == '/' ? value : NULL;
}

bool paths_find(paths_folder folder, const char *name, char path[PATH_MAX], taas_error *error)
{
    const char *variable = folder == PATHS_DATA ? "XDG_DATA_HOME" : "XDG_CONFIG_HOME";
    const char *base = absolute_from(variable);
    const char *below = "";
    if (!base) {
        base = absolute_from("HOME");
        below = folder == PATHS_DATA ? "/.local/share" : "/.config";
        if (!base)
            return taas_fail(error, "Neither HOME nor %s names a folder.", variable);
        /* A home that is missing may be one that is not mounted yet, so it is never made. */
        if (access(base, F_OK) != 0)
            return taas_fail(error, "The home folder %s is missing.", base);
    }
    return snprintf(path, PATH_MAX, "%s%s/taas/%s", base, below, name) < PATH_MAX ||
           taas_fail(error, "The path in HOME or %s is too long.", variable);
}

bool paths_prepare(const char *path, taas_error *error)
{
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (access(folder, F_OK) != 0 && mkdir(folder, 0700) != 0 && errno != EEXIST)
            return taas_fail(error, "A folder cannot be made (%s): %s", strerror(errno), folder);
    }
    return true;
}

bool paths_is_absent(const char *path)
{
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}
