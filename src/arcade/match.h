/* A turn at the cabinet, from the first countdown to the score: one round or several. */
#ifndef SNAKE_ARCADE_MATCH_H
#define SNAKE_ARCADE_MATCH_H

#include "awards.h"
#include "snake/bot/bot.h"
#include "snake/game/campaign.h"
#include "snake/game/mode.h"
#include "snake/game/recorder.h"
#include "snake/records/contest.h"
#include "snake/records/custom_levels.h"
#include "snake/records/seats.h"

enum { TEAM_SIZE = 2 };

/* What was picked in the menus. It stays, so that one press plays again. */
struct choice {
    enum mode_id mode;
    enum speed_id speed;
    unsigned twists;
    int level;       /* the stage to start at, or which custom level */
    unsigned people; /* a bit for each seat that plays */
    int host_seat;   /* that picked the mode, and starts the match when all have joined */
    int rivals;
    enum bot_kind strength; /* of the rivals in the arenas; a partner is Solo */
    uint64_t variant;       /* of its score table */
    unsigned second_team;   /* a bit for each seat that would rather be in it */
};

/* Each snake's seat, or NO_SEAT for the computer's. Returns how many snakes there are. */
int choice_line_up(const struct choice *choice, int seats[MAX_PLAYERS]);

static inline struct table_id choice_table_id(const struct choice *choice)
{
    return (struct table_id){choice->mode, choice->speed, choice->variant};
}

/* What carries over from one round to the next. */
struct match_progress {
    int round; /* from 0 */
    int stage;
    struct campaign campaign;
    struct series series;
    unsigned round_winners; /* a bit for each snake that won the last round to end */
    struct feats feats;
    unsigned inherited;      /* a bit for each snake that had points when a person took it over */
    int pauses[MAX_PLAYERS]; /* that each seat has asked for */
    bool proposed;           /* somebody has offered to join this solo game ... */
    int proposer;            /* ... from this seat */
    int arenas[ARENA_COUNT]; /* in the order in which they are played */
    int banked[MAX_PLAYERS]; /* points from the rounds before this one */
    int earlier_ticks;       /* of the rounds before this one */
    bool capped;             /* a contest's time cap ended it */
    char player[PLAYER_LENGTH + 1]; /* who signed it, in a contest */
    bool finished;                  /* no round follows */
    int best;                       /* the table's first score when the match began */
    uint32_t entry;                 /* its sequence in the score table once it has ended, or 0 */
    bool tiny; /* it ended with too few points to be a record, or to be signed */
};

struct match {
    struct choice choice;
    struct contest contest; /* whose rules it follows, if any */
    unsigned event_changes; /* the scores' count of them when it began */
    int players;
    int seats[MAX_PLAYERS]; /* each snake's; NO_SEAT for the computer's */
    struct match_progress progress;
    char level_name[LEVEL_NAME_SIZE];
    struct random random;
    struct game game;
    struct bot_driver pilots[MAX_PLAYERS];
    struct recorder recorder;
};

/* No match: no players, and no score. */
void match_init(struct match *match);
void match_begin(struct match *match, struct choice choice,
                 const struct custom_levels *custom_levels, uint32_t seed);
void match_press(struct match *match, int player, enum direction direction);
/* Lets the computer players think, and the game tick. A round that ends is counted. */
void match_tick(struct match *match);
/* What match_tick() does when a round ends: lives, stars, wins, and whether it was the last. */
void match_count_round(struct match *match);
/* After a round that has ended, unless `finished`. */
void match_next_round(struct match *match);
/* A person takes a computer's snake at once, or else gets a new one in the next round. The mode
 * must have room for another. */
void match_join(struct match *match, int seat);
/* The computer takes over that seat's snake. */
void match_leave(struct match *match, int seat);
/* Closes the recording, wherever the match stands. */
void match_end(struct match *match);

static inline enum progression match_progression(const struct match *match)
{
    return MODES[match->choice.mode].progression;
}

static inline bool match_is_out_of_lives(const struct match *match)
{
    return match->progress.campaign.lives == 0;
}

static inline bool match_can_continue(const struct match *match)
{
    return match_is_out_of_lives(match) && !match->contest.on;
}

/* Until a contest's time cap, of which it must have one. */
static inline int match_ticks_left(const struct match *match)
{
    return SECONDS(match->contest.seconds) - match->progress.earlier_ticks - match->game.ticks;
}

/* The arena of a round, which may be one to come. */
static inline int match_arena(const struct match *match, int round)
{
    return match->progress.arenas[round % ARENA_COUNT];
}

/* The snake that a seat steers, or -1. */
int match_player(const struct match *match, int seat);
/* How many people steer a snake, or its spirit. */
int match_people(const struct match *match);
bool match_has_living_person(const struct match *match);
/* One snake's points over all rounds. */
int match_points(const struct match *match, int player);
/* In the arenas, the person with the most points, if possible among those who earned them all. */
int match_scorer(const struct match *match);
/* What goes in the table: all points together, or in the arenas the best person's. */
int match_score(const struct match *match);
/* Whether it has ended with the best score of its table. */
bool match_is_record(const struct match *match);
/* Whether its score has a place in a table, for which initials are asked. */
bool match_wants_initials(const struct match *match);
/* The snakes in order of rounds won, and then of points. */
void match_rank(const struct match *match, int ranking[MAX_PLAYERS]);

#endif
