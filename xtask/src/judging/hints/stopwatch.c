/* Linked into a program that is built with --coverage. It lets the program run for the number of
   milliseconds in GRID_BFS_STOP_AFTER, then writes the counts so far and ends it. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdlib.h>

#ifdef __cplusplus
extern "C"
#endif
void __gcov_dump(void);

static long milliseconds(void) {
    return atol(getenv("GRID_BFS_STOP_AFTER"));
}

#ifdef _WIN32
#include <windows.h>

/* The program must stand still while its counts are read, or they would not add up. */
static DWORD WINAPI stop(void *program) {
    Sleep(milliseconds());
    SuspendThread(program);
    __gcov_dump();
    return TerminateProcess(GetCurrentProcess(), 0);
}

__attribute__((constructor)) static void start(void) {
    CreateThread(NULL, 0, stop, OpenThread(THREAD_SUSPEND_RESUME, FALSE, GetCurrentThreadId()), 0, NULL);
}
#else
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

static void stop(int number) {
    (void)number;
    __gcov_dump();
    _exit(0);
}

/* This timer counts the program's own CPU time, so a busy machine changes little. */
__attribute__((constructor)) static void start(void) {
    struct itimerval timer = {{0, 0}, {0, 0}};
    timer.it_value.tv_usec = 1000 * milliseconds();
    signal(SIGPROF, stop);
    setitimer(ITIMER_PROF, &timer, NULL);
}
#endif
