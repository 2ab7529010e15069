/* Linked into a program that is built with --coverage. It lets the program run for the number of
   milliseconds in GRID_BFS_STOP_AFTER, then writes the counts so far and ends it.

   The program must stand still while its counts are read, or they would not add up. But writing
   them calls malloc, and the program may be halted in the middle of its own call. So a second
   thread writes them, with a heap that the program cannot be using. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C"
#endif
void __gcov_dump(void);

static long milliseconds(void) {
    return atol(getenv("GRID_BFS_STOP_AFTER"));
}

/* A program that prints for ever would be killed for that before it is counted. */
static void discard_output(const char *nowhere) {
    /* Windows would write to a device with no buffer, too slowly for a count to stand out. */
    if (freopen(nowhere, "w", stdout)) setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    if (freopen(nowhere, "w", stderr)) setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
}

#ifdef _WIN32
#include <malloc.h>
#include <windows.h>

/* Some builds of MinGW cannot link a plain call of _lock_file, so it is looked up in the C library. */
static void lock_stream(FILE *stream) {
    HMODULE library = NULL;
    void (*lock)(FILE *);
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, (LPCSTR)stream, &library);
    lock = (void (*)(FILE *))GetProcAddress(library, "_lock_file");
    if (lock) lock(stream);
}

/* The threads share the streams and one heap, so this one locks them before it halts the program. */
static DWORD WINAPI write_counts(void *program) {
    CONTEXT registers;
    Sleep(milliseconds());
    lock_stream(stdout);
    lock_stream(stderr);
    HeapLock((HANDLE)_get_heap_handle());
    SuspendThread(program);
    /* Asking for its registers waits until it has really halted. */
    registers.ContextFlags = CONTEXT_CONTROL;
    GetThreadContext(program, &registers);
    __gcov_dump();
    return TerminateProcess(GetCurrentProcess(), 0);
}

__attribute__((constructor)) static void start(void) {
    HANDLE program = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, GetCurrentThreadId());
    discard_output("NUL");
    /* A stack as large as the program's own might not fit beside it, in 32 bits. */
    CreateThread(NULL, 1 << 20, write_counts, program, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
}
#else
#include <pthread.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

static pthread_t writer;
static sigset_t all_signals;

/* The C library gives each thread a heap of its own. */
static void *write_counts(void *unused) {
    sigset_t halted;
    int received;
    (void)unused;
    sigemptyset(&halted);
    sigaddset(&halted, SIGUSR1);
    sigwait(&halted, &received);
    __gcov_dump();
    _exit(0);
}

static void halt(int number) {
    (void)number;
    pthread_kill(writer, SIGUSR1);
    sigsuspend(&all_signals);
}

/* This timer counts the program's own CPU time, so a busy machine changes little. */
__attribute__((constructor)) static void start(void) {
    struct itimerval timer = {{0, 0}, {0, 0}};
    sigset_t blocked_before;
    discard_output("/dev/null");
    /* The writer starts with every signal blocked, so the timer's can only go to the program. */
    sigfillset(&all_signals);
    pthread_sigmask(SIG_SETMASK, &all_signals, &blocked_before);
    pthread_create(&writer, NULL, write_counts, NULL);
    pthread_sigmask(SIG_SETMASK, &blocked_before, NULL);

    timer.it_value.tv_usec = 1000 * milliseconds();
    signal(SIGPROF, halt);
    setitimer(ITIMER_PROF, &timer, NULL);
}
#endif
