#include "snake/game/remix.h"

#include "snake/base/language.h"
#include "snake/game/mode.h"

/* clang-format off */
const struct twist TWISTS[] = {
    {"wrap", N_("Wrap"), N_("The edges wrap around"), "edges = wrap", 90},
    {"bricks", N_("Bricks"), N_("Each apple leaves a wall"), "bricks = on", 160},
    {"runaway", N_("Runaway"), N_("The fruit flees from you"), "flee = on", 120},
    {"portals", N_("Portals"), N_("In one portal, out the other"),
     "portals = on \n gate_life = 90", 100},
    {"twins", N_("Twins"), N_("Each apple has a poison twin"),
     "poison_twins = on \n min_length = 2", 110},
    {"swap", N_("Swap"), N_("Eating swaps head and tail"), "swap = on", 80},
    {"dark", N_("Dark"), N_("You see only what is near"), "sight = 5", 100},
    {"locks", N_("Locks"), N_("The key unlocks the apples"), "locks = on", 130},
    {"mirror", N_("Mirror"), N_("Your twin mirrors each move"),
     "mirror = on \n ending = first_death", 370},
    {"feast", N_("Feast"), N_("Apples everywhere"), "apples = 7", 70},
    {"rush", N_("Rush"), N_("Each apple speeds you up"), "pace_gain = 50 \n pace_span = 30", 140},
    /* Skin can wall an apple in, so in the end it moves. */
    {"shed", N_("Shed"), N_("Old skin stays as a wall"), "shed = on \n item_life = 150", 80},
    {"jumpy", N_("Jumpy"), N_("Fruit does not wait long"), "item_life = 28", 110},
    {"combo", N_("Combo"), N_("Eat quickly to multiply"), "combo = 24 \n bonus_every = 6", 25},
    {"boxes", N_("Boxes"), N_("Kick a box to open it"), "boxes = on", 120},
    {"arrows", N_("Arrows"), N_("Arrows are one-way streets"), "arrows = on", 120},
    {"bridges", N_("Bridges"), N_("Slip beneath the bridges"), "bridges = on", 110},
    {"magnet", N_("Magnet"), N_("Fruit flies into your mouth"), "magnet = on", 100},
    {"shield", N_("Shield"), N_("A shield takes one crash"),
     "power_ups = shield \n power_up_every = 500", 30},
    {"mines", N_("Mines"), N_("Numbers surround hidden mines"), "mines = on", 140},
    {"gaps", N_("Gaps"), N_("Slip beneath your own arches"), "gaps = on", 100},
    {"statues", N_("Statues"), N_("You leave a statue behind"), "statues = on", 110},
    {"ice", N_("Ice"), N_("You cannot turn on ice"), "ice = on", 100},
    {"vents", N_("Vents"), N_("Vents glow, then erupt"), "vents = on", 130},
    {"hunted", N_("Hunted"), N_("Cut off the enemies"), "enemies = 2 \n respawn = 60", 90},
    {"dash", N_("Dash"), N_("The button dashes, for length"), "dash = on", 110},
};
/* clang-format on */

_Static_assert(COUNT_OF(TWISTS) == TWIST_COUNT, "raise TWIST_COUNT");

enum { TWIN_ROW = 6, START_COLUMN = 5, MOST_POINTS = 1000 };

static void lay_walls(struct board *board)
{
    for (int row = 0; row < board->rows; row++) {
        board_put(board, point_at(row, 0), SQUARE_WALL);
        board_put(board, point_at(row, board->columns - 1), SQUARE_WALL);
    }
    for (int column = 0; column < board->columns; column++) {
        board_put(board, point_at(0, column), SQUARE_WALL);
        board_put(board, point_at(board->rows - 1, column), SQUARE_WALL);
    }
}

static void add_starts(struct level *level)
{
    const struct board *board = &level->board;
    int row = level->rules.mirror ? TWIN_ROW : board->rows / 2;
    struct point opposite = point_at(board->rows - 1 - row, board->columns - 1 - START_COLUMN);
    level->starts[level->start_count++] = (struct start){point_at(row, START_COLUMN), RIGHT};
    if (level->rules.mirror)
        level->starts[level->start_count++] = (struct start){opposite, LEFT};
}

/* Each world has its own enemy, and only the garden's is fair to a snake with one life. */
enum world remix_world(unsigned twists)
{
    struct rules rules = {0};
    for (int i = 0; i < TWIST_COUNT; i++)
        if (twists & 1U << i)
            rules_apply(&rules, TWISTS[i].rules);
    return rules.enemies ? WORLD_GARDEN : (enum world)(count_bits(twists) % WORLD_COUNT);
}

void remix_level(struct level *level, unsigned twists, const struct rules *mode_rules)
{
    struct rules rules = *mode_rules;
    int64_t hundredths = 100 * (int64_t)rules.points;
    for (int i = 0; i < TWIST_COUNT; i++) {
        if (twists & 1U << i) {
            rules_apply(&rules, TWISTS[i].rules);
            hundredths = hundredths * TWISTS[i].worth / 100;
        }
    }
    rules.points =
        hundredths > 100 * MOST_POINTS ? MOST_POINTS : max_int((int)(hundredths + 50) / 100, 1);
    rules.world = (int)remix_world(twists);

    /* The floor has the same size with walls and without. */
    if (rules.edges == EDGES_WRAP) {
        level_init(level, &rules, FIELD_ROWS - 2, FIELD_COLUMNS - 2);
    } else {
        level_init(level, &rules, FIELD_ROWS, FIELD_COLUMNS);
        lay_walls(&level->board);
    }
    add_starts(level);
}

unsigned remix_surprise(struct random *random)
{
    unsigned twists = 0;
    for (int wanted = 2 + random_below(random, 3); wanted > 0;) {
        unsigned twist = 1U << random_below(random, TWIST_COUNT);
        wanted -= !(twists & twist);
        twists |= twist;
    }
    return twists;
}
