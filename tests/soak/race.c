/* A race in a child whose output and status go unseen, to show that tests/soak/threads finds it. */
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

static void *count(void *counter)
{
    ++*(int *)counter;
    return NULL;
}

int main(void)
{
    if (fork() != 0)
        return wait(NULL) < 0;
    static int counter;
    pthread_t other;
    close(STDERR_FILENO);
    if (pthread_create(&other, NULL, count, &counter) != 0)
        return 1;
    count(&counter);
    return pthread_join(other, NULL);
}
