/* The numbers that make one mode differ from another. The core tests these, never a mode's name.
 *
 * A rule that is not named is 0, or its lowest value where that is higher. Stored games rely on
 * this, so a new rule's 0 must mean the behaviour from before it existed. */
#ifndef SNAKE_GAME_RULES_H
#define SNAKE_GAME_RULES_H

#include "snake/base/report.h"

enum { TAIL_SOLID, TAIL_FOLLOW };
enum { REVERSE_IGNORE, REVERSE_FATAL };
enum { SCORING_ALL, SCORING_MISSION };
enum { EDGES_SOLID, EDGES_WRAP };
enum { ENDING_ALL_DEAD, ENDING_FIRST_DEATH, ENDING_LAST_STANDING };
enum { WALLS_FATAL, WALLS_STALL };
enum { CRASH_FATAL, CRASH_BUMP };
enum { HEAD_ON_BOTH, HEAD_ON_LONGER };
enum { TEAMS_NONE, TEAMS_TOGETHER, TEAMS_PAIRS };
enum { TIME_UP_ENDS, TIME_UP_LONGEST };
/* Between the two ends, in the order of their squares. */
enum {
    POWER_UPS_NONE,
    POWER_UPS_SHIELD,
    POWER_UPS_MAGNET,
    POWER_UPS_DRILL,
    POWER_UPS_CHILLI,
    POWER_UPS_SNOWFLAKE,
    POWER_UPS_SCISSORS,
    POWER_UPS_ALL, /* with scissors between rivals, and otherwise the snowflake */
};
enum world { WORLD_GARDEN, WORLD_DESERT, WORLD_GLACIER, WORLD_VOLCANO, WORLD_NEON, WORLD_COUNT };

struct rules {
    int length, min_length;
    int tail, reverse, edges;
    int spawn;           /* whether items and gates appear by themselves */
    int apples, poisons; /* how many of each are kept on the board */
    int item_life;       /* steps until an item moves elsewhere; 0 for never */
    int gate_life;       /* steps until the gates move; 0 for no gates but the map's */
    int points;          /* for an apple */
    int scoring;         /* whether apples beyond the mission's need score too */
    int grace;           /* ticks that a crash waits for a late turn */
    int pace;            /* milliseconds a step, at the start */
    int pace_gain;       /* percent that this shortens by ... */
    int pace_span;       /* ... over so many cells of growth */
    int goal_length, goal_growth, goal_poison, goal_gates; /* the mission: all of them wins */

    int ending;          /* which deaths end the game */
    int win_points;      /* for each snake that is alive at a win */
    int par, par_points; /* a win earns so many points for each second under par */
    int time_limit;      /* in seconds */
    int combo;           /* steps within which the next apple raises the multiplier */
    int bonus_every;     /* apples between bonus fruit */
    int close_after;     /* steps until the walls begin to close in */
    int portals;         /* whether gates open in the floor, not in walls */
    int mirror;          /* whether the second snake does the opposite of the first */

    /* Switches for what twist.c does after each step. */
    int locks, flee, poison_twins, shed, swap, bricks, clear_dead;

    int format;     /* of the map: 2 has more symbols */
    int dash;       /* whether the button gives a burst of speed, for some length */
    int max_length; /* 0 for no limit */
    int walls, crash;
    int crash_seconds;  /* that a bump takes off the clock */
    int chain;          /* fruit for each rise of the multiplier; 0 for every apple */
    int trails;         /* of berries, kept on the board */
    int waves;          /* fruit that clear a wave; 0 for no waves */
    int mazes;          /* whether each wave reshapes the board */
    int enemies;        /* of the world's kind, kept on the board beside the map's */
    int respawn;        /* steps until an enemy comes back; 0 for never */
    int power_ups;      /* which appear ... */
    int power_up_every; /* ... and after how many steps */
    int goal_berries, goal_enemies, goal_hits; /* more of the mission; the hits are on a boss */
    int star_time;                             /* seconds within which a win earns a star */
    int boxes, magnet, gaps, statues, arrows, bridges, mines, ice, vents; /* more switches */

    int head_on;    /* who dies when two heads meet */
    int teams;      /* who are partners; pairs are the first two snakes and the others */
    int time_up;    /* what the time limit does */
    int dead_fruit; /* whether a dead snake turns into fruit */
    int spirits;    /* whether its player goes on as a spirit */
    int bells;      /* steps from one pair of bells to the next; 0 for none */

    /* These two change only the picture. */
    int sight; /* squares that a head lights up; 0 for daylight */
    int world;
};

/* Indexed by enum world, and NULL-terminated. */
extern const char *const WORLD_NAMES[];

/* Raises every rule that is below its range, as the unnamed ones may be. */
void rules_complete(struct rules *rules);
/* Takes one `key = value`. `lines` is at the line that holds them, for the report. */
bool rules_set(struct rules *rules, struct span key, struct span value, const struct lines *lines,
               struct report *report);
/* The same for lines that are built into the program, and so have no mistake. */
void rules_apply(struct rules *rules, const char *text);
/* Writes a `key = value` line for each rule that is not at its default. */
void rules_format(const struct rules *rules, struct buffer *out);
bool rules_have_mission(const struct rules *rules);
/* Whether all that goes beyond the mission scores nothing. */
bool rules_score_only_mission(const struct rules *rules);
/* Whether this power-up can appear. */
bool rules_offer(const struct rules *rules, int power_up);
/* Whether two different snakes are on one side. */
bool rules_are_partners(const struct rules *rules, int a, int b);
/* Whether a snake can survive a crash, which also lets it turn on ice, and turn back. */
bool rules_forgive(const struct rules *rules);
/* For good, or as a power-up. */
bool rules_have_magnet(const struct rules *rules);
/* Whether there is a time limit that play cannot extend. */
bool rules_have_fixed_time(const struct rules *rules);
/* The fewest with which one snake meets the mission. */
int rules_apples_needed(const struct rules *rules);

#endif
