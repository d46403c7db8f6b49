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
    CALLGRIND_ZERO_STATS;
    tick(number);
    canvas_show(canvas);
    CALLGRIND_DUMP_STATS_AT(arcade.current.scene == before ? label.text : change.text);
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

int main(void)
{
    struct canvas *canvas = canvas_open(WIDTH, HEIGHT, 2, &(struct view){0});
    bench_game_record(&bench_game, &arcade);
    count_round(canvas, "classic", MODE_CLASSIC, "");
    count_workload(canvas, &CLASSIC, "classic");
    count_workload(canvas, &BUSIEST, "busiest");
    count_round(canvas, "stages", MODE_STAGES, "");
    count_round(canvas, "time-attack", MODE_TIME_ATTACK, "");
    count_round(canvas, "darkness", MODE_REMIX, "DDDDcs");
    count_round(canvas, "versus", MODE_VERSUS, "RRUc");
    count_round(canvas, "strict", MODE_STRICT, "");
    count_round(canvas, "arcade", MODE_ARCADE, "");
    canvas_close(canvas);
    return 0;
}
