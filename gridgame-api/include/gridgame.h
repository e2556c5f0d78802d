/* The gridgame plugin ABI: four functions that pass JSON.
 *
 * A plugin is a shared library that defines the four functions below. The messages are described
 * in docs/plugin-abi.md. Each side frees only its own memory, and a library is never unloaded.
 */
#ifndef GRIDGAME_H
#define GRIDGAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRIDGAME_ABI_VERSION 1

#ifdef _WIN32
#define GRIDGAME_EXPORT __declspec(dllexport)
#else
#define GRIDGAME_EXPORT __attribute__((visibility("default")))
#endif

/* The host's callbacks. They are valid during one gridgame_call, on the calling thread. */
typedef struct gridgame_host {
    /* The first argument of each callback. */
    void *context;
    /* Takes the response: `length` bytes of UTF-8 JSON, which the host copies before it returns. */
    void (*reply)(void *context, const char *json, size_t length);
    /* For long work: reports how many positions have been tried, and asks whether to go on. Call
     * it every few milliseconds, and reply soon after it says no. */
    bool (*go_on)(void *context, uint64_t tried);
} gridgame_host;

/* Returns GRIDGAME_ABI_VERSION. The host calls this first, and nothing else if it speaks another. */
GRIDGAME_EXPORT uint32_t gridgame_abi_version(void);

/* A new game. The host keeps several at once, on several threads, so they must share no state. */
GRIDGAME_EXPORT void *gridgame_create(void);

/* Answers a request by calling host->reply once. `request` is `length` bytes of UTF-8 JSON and a
 * zero byte, valid during this call. Any thread may call a game, but only one at a time. No
 * exception or longjmp may leave this function. */
GRIDGAME_EXPORT void gridgame_call(void *game, const char *request, size_t length,
                                   const gridgame_host *host);

/* Frees a game, which is never used again. */
GRIDGAME_EXPORT void gridgame_destroy(void *game);

#ifdef __cplusplus
}
#endif

#endif
