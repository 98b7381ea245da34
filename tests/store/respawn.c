/*
 * A Node addon that makes a new process cost a fork, and not Node's whole start. Loading it returns
 * only in a child. The process that loaded it waits, and forks again whenever the child is killed.
 * Node must run with --single-threaded, since a child gets none of V8's threads.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* Node exports both, and declaring them here saves needing its headers. */
void *uv_default_loop(void);
int uv_loop_fork(void *loop);

static void require(int holds, const char *what) {
    if (!holds) {
        (void)fprintf(stderr, "Expected %s\n", what);
        _exit(1);
    }
}

/* V8 asks that its memory be left out of children. The kernel's own pages refuse, harmlessly. */
static void share_all_memory(void) {
    FILE *maps = fopen("/proc/self/maps", "r");
    require(maps != NULL, "to read this process's memory map");
    for (char *start, *end; fscanf(maps, "%p-%p%*[^\n]", (void **)&start, (void **)&end) == 2;) {
        (void)madvise(start, (size_t)(end - start), MADV_DOFORK);
    }
    (void)fclose(maps);
}

void *napi_register_module_v1(void *environment, void *exports) {
    (void)environment;
    share_all_memory();
    pid_t parent = getpid();
    for (pid_t child; (child = fork()) != 0;) {
        int status;
        require(child > 0 && waitpid(child, &status, 0) == child, "to fork a child");
        require(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL, "the child to end by SIGKILL");
    }
    /* No child outlives its parent. */
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent) {
        _exit(1);
    }
    require(uv_loop_fork(uv_default_loop()) == 0, "an event loop of the child's own");
    /* Node's `process.pid` still names the parent. */
    dprintf(STDOUT_FILENO, "process %d\n", (int)getpid());
    return exports;
}
