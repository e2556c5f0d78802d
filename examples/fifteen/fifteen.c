/* The fifteen puzzle, as a gridgame plugin in C. From the top of the project:
 *
 *     cc -shared -fPIC -I gridgame-api/include examples/fifteen/fifteen.c -o libfifteen.so
 *     gridgame --plugin libfifteen.so fifteen
 *
 * The host writes JSON without spaces, so sscanf can read the few requests that matter here. A
 * larger game would use a JSON library.
 */
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gridgame.h"

enum { SIDE = 4, CELLS = SIDE * SIDE, SHUFFLES = 400 };

typedef struct {
    int tiles[CELLS]; /* 0 is the gap */
    int gap;
    int moves;
    char reply[8192]; /* the view is the longest, at about 5,000 bytes */
} Game;

/* Rules */

static bool can_slide(const Game *game, int cell) {
    int across = abs(cell % SIDE - game->gap % SIDE), down = abs(cell / SIDE - game->gap / SIDE);
    return across + down == 1;
}

static void slide(Game *game, int cell) {
    game->tiles[game->gap] = game->tiles[cell];
    game->tiles[cell] = 0;
    game->gap = cell;
}

static bool is_solved(const Game *game) {
    for (int cell = 0; cell < CELLS - 1; cell++)
        if (game->tiles[cell] != cell + 1) return false;
    return true;
}

/* Shuffling by slides keeps the puzzle solvable. All chance comes from the seed. */
static void shuffle(Game *game, uint64_t seed) {
    for (int cell = 0; cell < CELLS; cell++) game->tiles[cell] = (cell + 1) % CELLS;
    game->gap = CELLS - 1;
    game->moves = 0;
    for (int slides = 0; slides < SHUFFLES || is_solved(game);) {
        seed = seed * UINT64_C(6364136223846793005) + 1;
        int cell = (int)((seed >> 33) % CELLS);
        if (can_slide(game, cell)) {
            slide(game, cell);
            slides++;
        }
    }
}

/* Responses */

static void say(Game *game, const char *format, ...) {
    size_t length = strlen(game->reply);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(game->reply + length, sizeof game->reply - length, format, arguments);
    va_end(arguments);
}

static const char ABOUT[] =
    "{\"about\":{\"id\":\"fifteen\",\"title\":\"Fifteen\","
    "\"tagline\":\"Slide the tiles into order.\","
    "\"rules\":\"Slide tiles into the gap until they run from 1 to 15, row by row.\","
    "\"controls\":[{\"form\":\"Click or arrow keys\",\"help\":\"slide a tile into the gap\"}],"
    "\"commands\":[{\"form\":\"TILE\",\"help\":\"slides the tile with that number\"}]}}";

/* However a tile was chosen, the move is reported as the command that slides it. */
static void play_cell(Game *game, int cell) {
    if (!can_slide(game, cell)) {
        say(game, "{\"refused\":\"only a tile next to the gap can slide\"}");
        return;
    }
    int tile = game->tiles[cell];
    slide(game, cell);
    game->moves++;
    say(game, "{\"step\":[{\"effect\":{\"played\":\"%d\"},\"outcome\":%s},{}]}", tile,
        is_solved(game) ? "\"won\"" : "null");
}

/* `text` runs from the command to the end of the request. */
static void play_command(Game *game, const char *text) {
    char *end;
    long tile = strtol(text, &end, 10);
    for (int cell = 0; cell < CELLS; cell++) {
        if (tile > 0 && game->tiles[cell] == tile && *end == '"') {
            play_cell(game, cell);
            return;
        }
    }
    say(game, "{\"refused\":\"give the number of a tile, from 1 to 15\"}");
}

static void play_direction(Game *game, int dx, int dy) {
    int x = game->gap % SIDE - dx, y = game->gap / SIDE - dy;
    if (x < 0 || x >= SIDE || y < 0 || y >= SIDE)
        say(game, "{\"refused\":\"no tile can slide that way\"}");
    else
        play_cell(game, y * SIDE + x);
}

/* The simplest view sends every look and every cell each time. Look 0 is the gap. */
static void show(Game *game) {
    say(game, "{\"view\":{\"looks\":[{}");
    for (int tile = 1; tile < CELLS; tile++)
        say(game,
            ",{\"text\":\"%d\",\"image\":{\"ink\":\"#ffffff\",\"layers\":[{\"source\":{\"svg\":\""
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>"
            "<rect x='3' y='3' width='94' height='94' rx='12' fill='%s'/></svg>"
            "\"}},{\"source\":\"text\"}]}}",
            tile, tile % 2 ? "#2f72cf" : "#46536a");
    say(game, "],\"cells\":{\"all\":{\"width\":%d,\"height\":%d,\"looks\":[", SIDE, SIDE);
    for (int cell = 0; cell < CELLS; cell++) say(game, cell ? ",%d" : "%d", game->tiles[cell]);
    say(game, "]}},\"panel\":{\"status\":\"Moves: %d\"},", game->moves);
    say(game, "\"score\":{\"measure\":{\"fewest\":[%d,\"moves\"]},\"ranking\":\"by_level\"}}}",
        game->moves);
}

/* The ABI */

uint32_t gridgame_abi_version(void) { return GRIDGAME_ABI_VERSION; }

void *gridgame_create(void) { return calloc(1, sizeof(Game)); }

void gridgame_destroy(void *game) { free(game); }

void gridgame_call(void *handle, const char *request, size_t length, const gridgame_host *host) {
    static const char INIT[] = "{\"init\":", SEED[] = "\"seed\":", COMMAND[] = "{\"command\":\"";
    Game *game = handle;
    int x, y;
    (void)length;
    game->reply[0] = '\0';
    if (!strcmp(request, "\"about\"")) {
        say(game, "%s", ABOUT);
    } else if (!strncmp(request, INIT, strlen(INIT))) {
        shuffle(game, strtoull(strstr(request, SEED) + strlen(SEED), NULL, 10));
        say(game, "\"done\"");
    } else if (!strcmp(request, "\"view\"")) {
        show(game);
    } else if (!strncmp(request, COMMAND, strlen(COMMAND))) {
        play_command(game, request + strlen(COMMAND));
    } else if (sscanf(request, "{\"select\":[%d,%d]}", &x, &y) == 2) {
        play_cell(game, y * SIDE + x);
    } else if (sscanf(request, "{\"direction\":[%d,%d]}", &x, &y) == 2) {
        play_direction(game, x, y);
    } else {
        say(game, "\"unsupported\"");
    }
    host->reply(host->context, game->reply, strlen(game->reply));
}
