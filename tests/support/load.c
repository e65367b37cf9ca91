#include "support/load.h"

#include <sys/resource.h>
#include <time.h>

#include "base/memory.h"
#include "support/usage.h"

static struct {
    double *latencies;
    int count, capacity;
    int overtaken;
    taas_rng rng;
    double started_ms;
    usage at_start;
} tally;

void load_begin(const char *flags)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    tally.count = tally.overtaken = 0;
    arcade_start_afresh_with("connections=20000,per-address=20000,rooms=5000,new-rooms=5000",
                             flags);
}

double load_now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double load_next_move_ms(void)
{
    return load_now_ms() + 1000 + taas_rng_below(&tally.rng, 2000);
}

void load_sent(load_move *move)
{
    tally.overtaken += move->seats_to_go > 0;
    *move = (load_move){load_now_ms(), LOAD_TABLE};
}

void load_arrived(load_move *move)
{
    if (move->seats_to_go == 0 || --move->seats_to_go > 0)
        return;
    tally.latencies =
        memory_reserve(tally.latencies, &tally.capacity, tally.count + 1, sizeof(double));
    tally.latencies[tally.count++] = load_now_ms() - move->sent_ms;
}

void load_start_measuring(void)
{
    tally.at_start = usage_of(arcade.pid);
    tally.started_ms = load_now_ms();
}

static int compare(const void *a, const void *b)
{
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

void load_report(const char *what, int players)
{
    const double seconds = (load_now_ms() - tally.started_ms) / 1e3;
    const usage now = usage_of(arcade.pid);
    assert_true(tally.count > 0);
    qsort(tally.latencies, (size_t)tally.count, sizeof(double), compare);
    printf("%d %s: %d moves (%d more not seen), median %.1f ms, 99th percentile %.1f ms; "
           "%.0f kB of PSS each, %.1f%% of a core, %d processes\n",
           players, what, tally.count, tally.overtaken, tally.latencies[tally.count / 2],
           tally.latencies[tally.count * 99 / 100], now.kilobytes / players,
           100 * (now.seconds - tally.at_start.seconds) / seconds, now.processes);
    fflush(stdout);
}
