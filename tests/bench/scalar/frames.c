/* Runs frames for callgrind to count: `make bench-instructions`.
 *
 * A Pi Zero has no vector unit, so this is built for the general registers alone, and the C
 * library's three vector routines are replaced by ones that move 32 bits at a time. pixman is
 * linked in, so that it uses those too, and is told to leave its own vector code alone. */
#include <string.h>
#include <valgrind/callgrind.h>

#include "../bench.h"
#include "support/rig.h"

typedef uint32_t __attribute__((may_alias, aligned(1))) word;

enum { LATE_WAVE = 10, LAST_WAVE = 14 };

static struct bot_driver solo;

/* The labels are the names that the linker's --wrap looks for. */
void *word_memcpy(void *to, const void *from, size_t size) __asm__("__wrap_memcpy");
void *word_memset(void *to, int value, size_t size) __asm__("__wrap_memset");
int word_memcmp(const void *a, const void *b, size_t size) __asm__("__wrap_memcmp");

void *word_memcpy(void *to, const void *from, size_t size)
{
    size_t at = 0;
#pragma GCC unroll 8
    for (; at + sizeof(word) <= size; at += sizeof(word))
        *(word *)((uint8_t *)to + at) = *(const word *)((const uint8_t *)from + at);
    for (; at < size; at++)
        ((uint8_t *)to)[at] = ((const uint8_t *)from)[at];
    return to;
}

void *word_memset(void *to, int value, size_t size)
{
    size_t at = 0;
#pragma GCC unroll 8
    for (; at + sizeof(word) <= size; at += sizeof(word))
        *(word *)((uint8_t *)to + at) = (uint8_t)value * 0x01010101U;
    for (; at < size; at++)
        ((uint8_t *)to)[at] = (uint8_t)value;
    return to;
}

int word_memcmp(const void *a, const void *b, size_t size)
{
    const uint8_t *left = a, *right = b;
    size_t at = 0;
    while (at + sizeof(word) <= size && *(const word *)(left + at) == *(const word *)(right + at))
        at += sizeof(word);
    while (at < size && left[at] == right[at])
        at++;
    return at == size ? 0 : left[at] - right[at];
}

/* Counts one frame. The label tells summarise.awk of what kind it is, and where. */
static void count_frame(struct canvas *canvas, void (*tick)(int tick), int number, const char *kind,
                        const char *name)
{
    struct phrase label = phrase_of("%s %s", kind, name), change = phrase_of("change %s", name);
    const struct scene *before = arcade.current.scene;
    int interlude = arcade.match.game.interlude;
    CALLGRIND_ZERO_STATS;
    tick(number);
    canvas_show(canvas);
    CALLGRIND_DUMP_STATS_AT(arcade.current.scene != before             ? change.text
                            : interlude || arcade.match.game.interlude ? "interlude arcade"
                                                                       : label.text);
}

static void tick_arcade(int tick)
{
    (void)tick;
    arcade_tick(&arcade);
}

/* Rival's thinking is counted too, though it stands for a person. */
static void tick_autoplay(int tick)
{
    rig_autoplay(&arcade, 1, (uint32_t)tick);
}

static void count_workload(struct canvas *canvas, const struct workload *workload, const char *kind)
{
    workload->begin();
    canvas_count_down(canvas);
    for (int tick = 0; tick < workload->frames; tick++)
        count_frame(canvas, workload->tick, tick, kind, kind);
}

static void count_frames(struct canvas *canvas, int frames, const char *kind, const char *name)
{
    for (int i = 0; i < frames; i++)
        count_frame(canvas, tick_arcade, 0, kind, name);
}

/* The player looks at each screen for a moment before leaving it. */
static void count_press(struct canvas *canvas, char press)
{
    bool changes = press == 'c' || press == 's';
    if (changes && !rig_in(&arcade, "title"))
        count_frames(canvas, 30, "scene", arcade_scene_name(&arcade));
    rig_type(&arcade, (const char[]){press, '\0'});
    count_frames(canvas, 1, changes ? "change" : "scene", arcade_scene_name(&arcade));
}

/* From the title, through the menu and the countdown, to the end of a round or of the time.
 * `presses` are those that the mode's own screen needs. */
static void count_round(struct canvas *canvas, const char *name, enum mode_id mode,
                        const char *presses)
{
    rig_init(&arcade, 5);
    canvas_show(canvas);
    count_frames(canvas, 90, "scene", "title");
    count_press(canvas, 'c');
    for (int row = 0; row < 2 * MODE_COUNT && arcade.choice.mode != mode; row++)
        count_press(canvas, 'D');
    require(arcade.choice.mode == mode, "the menu has the mode");
    count_press(canvas, 'c');
    for (; *presses; presses++)
        count_press(canvas, *presses);
    for (int i = 0; i < 4 && !rig_in(&arcade, "countdown"); i++)
        count_press(canvas, 'c');
    require(rig_in(&arcade, "countdown"), "a game begins");
    while (rig_in(&arcade, "countdown"))
        count_frame(canvas, tick_arcade, 0, "countdown", name);
    for (int tick = 0; tick < SECONDS(45) && rig_in(&arcade, "play"); tick++)
        count_frame(canvas, tick_autoplay, tick, "play", name);
}

/* Solo stands for a person here, so what it thinks is not counted. */
static void count_solo(struct canvas *canvas, const char *kind, const char *name, int most_ticks)
{
    for (int tick = 0; tick < most_ticks && rig_in(&arcade, "play"); tick++) {
        rig_solo_press(&arcade, &solo);
        count_frame(canvas, tick_arcade, 0, kind, name);
    }
}

static void count_start(struct canvas *canvas, const char *name, enum mode_id mode, int stage)
{
    rig_init(&arcade, 5);
    rig_begin(&arcade, (struct choice){mode, SPEED_NORMAL, .level = stage});
    count_frame(canvas, tick_arcade, 0, "change", name);
    while (rig_in(&arcade, "countdown"))
        count_frame(canvas, tick_arcade, 0, "countdown", name);
}

/* A whole run, since a late wave finds in the cache only what the earlier ones have left. */
static void count_arcade(struct canvas *canvas)
{
    const struct game *game = &arcade.match.game;
    count_start(canvas, "arcade", MODE_ARCADE, 0);
    while (rig_in(&arcade, "play") && game->wave <= LAST_WAVE)
        count_solo(canvas, game->wave < LATE_WAVE ? "early" : "late",
                   phrase_of("wave-%d", game->wave).text, 1);
    require(game->wave > LATE_WAVE, "the run reaches the late waves");
}

static void count_bosses(struct canvas *canvas)
{
    for (int world = 1; world <= WORLD_COUNT; world++) {
        struct phrase name = phrase_of("boss-%d", world);
        count_start(canvas, name.text, MODE_STAGES, world * STAGES_PER_WORLD - 1);
        count_solo(canvas, "boss", name.text, SECONDS(45));
    }
}

static void count_workloads(struct canvas *canvas)
{
    bench_game_record(&bench_game, &arcade);
    count_round(canvas, "classic", MODE_CLASSIC, "");
    count_workload(canvas, &CLASSIC, "classic");
    count_workload(canvas, &BUSIEST, "busiest");
}

static void count_modes(struct canvas *canvas)
{
    count_round(canvas, "stages", MODE_STAGES, "");
    count_round(canvas, "time-attack", MODE_TIME_ATTACK, "");
    count_round(canvas, "darkness", MODE_REMIX, "DDDDcs");
    count_round(canvas, "versus", MODE_VERSUS, "RRUc");
    count_round(canvas, "strict", MODE_STRICT, "");
    count_round(canvas, "kids", MODE_KIDS, "");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*count)(struct canvas *canvas);
    } PARTS[] = {{"workloads", count_workloads},
                 {"modes", count_modes},
                 {"arcade", count_arcade},
                 {"bosses", count_bosses}};
    int part = 0;
    while (argc == 2 && part < COUNT_OF(PARTS) && strcmp(argv[1], PARTS[part].name) != 0)
        part++;
    require(argc == 2 && part < COUNT_OF(PARTS), "usage: frames workloads|modes|arcade|bosses");
    struct canvas *canvas = canvas_open(WIDTH, HEIGHT, 2, &(struct view){0});
    PARTS[part].count(canvas);
    canvas_close(canvas);
    return 0;
}
