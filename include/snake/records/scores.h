/* The score tables: a top ten for each table_id, kept as one list from best to worst.
 * During an event every game is kept as well, so that each player has a rank. */
#ifndef SNAKE_RECORDS_SCORES_H
#define SNAKE_RECORDS_SCORES_H

#include "snake/records/contest.h"

/* The three characters that a score is signed with. */
enum { INITIALS = 3 };
#define NO_INITIALS "---"

extern const char INITIALS_ALPHABET[];

/* Takes one to three characters of the alphabet, in either case, and pads them with '-'. */
bool initials_parse(struct span text, char initials[INITIALS + 1]);
/* A list has its entries between spaces, commas, semicolons, slashes or quotes. */
bool initials_listed(const char *initials, const char *list);
/* Whether the list refuses a name: it does if the name begins with an entry of three characters or
 * more, or is a shorter one. It refuses no ticket. */
bool player_listed(const char *player, const char *list);
/* Its first entry that cannot be initials; empty if all can. */
struct span initials_first_misfit(struct span list);
/* Writes it into an empty buffer, with only spaces or commas between the entries. */
void initials_tidy_list(struct span list, struct buffer *out);

enum {
    TABLE_SIZE = 10,
    MAX_EVENT_SCORES = 20000, /* beyond the top tens; then the lowest go */
    /* Beyond these, the table goes whose latest score is the oldest. */
    MAX_DAY_TABLES = 8 * SPEED_COUNT,
    MAX_LEVEL_TABLES = 64 * SPEED_COUNT,
    MAX_TABLES = MODE_COUNT * SPEED_COUNT + MAX_DAY_TABLES + MAX_LEVEL_TABLES,
    MAX_TOP_SCORES = MAX_TABLES * TABLE_SIZE, /* all-time, or of an event */
    MAX_RANKED_REPLAYS = 500,                 /* a contest keeps the best game of so many players */
    MAX_SCORES = 2 * MAX_TOP_SCORES + MAX_EVENT_SCORES,
};

struct score {
    uint32_t sequence; /* breaks ties, as most Pis have no clock: the earlier game ranks first */
    enum mode_id mode;
    enum speed_id speed;
    int points, length;
    char initials[INITIALS + 1];
    bool in_event;
    bool apart;                     /* it is in no all-time table: see contest_is_apart() */
    bool archived;                  /* an event that has ended has it too, so its replay stays */
    char player[PLAYER_LENGTH + 1]; /* in a contest, once it is signed */
    uint16_t rank, games; /* the player's in a contest, if this is their best game; or else 0 */
    uint64_t variant;     /* as in struct table_id */
};

static inline struct table_id score_table_id(const struct score *score)
{
    return (struct table_id){score->mode, score->speed, score->variant};
}

struct scores {
    bool event;             /* one is running */
    struct contest contest; /* its rules, if it has any */
    int players;            /* in the contest's ranking */
    unsigned event_changes; /* since the start: tells one event from the next */
    uint32_t last_sequence;
    int count;
    struct score entries[MAX_SCORES + 1]; /* one spare, for the moment before pruning */
};

struct table {
    int count;
    const struct score *entries[TABLE_SIZE];
};

/* Empty. The entries are left alone, to take no memory until they are used. */
void scores_init(struct scores *scores);
/* Numbers the score if its sequence is 0. Returns the sequence, or 0 if no table took it. */
uint32_t scores_add(struct scores *scores, struct score score);
/* For loading many: it is quick for scores that come best first. Call scores_prune() after the
 * last. */
void scores_insert(struct scores *scores, struct score score);
/* Drops those that no table keeps. */
void scores_prune(struct scores *scores);
struct score *scores_find(struct scores *scores, uint32_t sequence);
struct table scores_table(const struct scores *scores, struct table_id id);
struct table scores_event_table(const struct scores *scores, struct table_id id);
/* Of the tables that have a score, the next after `from`, or with a `step` of -1 the one before it.
 * From NULL it is the first or the last. Returns its best score, or NULL if there is none. */
const struct score *scores_next_table(const struct scores *scores, const struct table_id *from,
                                      int step);
/* Whether a score could enter that table without another table having to go. */
bool scores_have_room(const struct scores *scores, struct table_id id);
/* The sequences of those whose replays go when they leave this list: the top tens, a contest's best
 * players, and its latest game while that is unsigned. Returns how many. */
int scores_list_top(const struct scores *scores, uint32_t sequences[2 * MAX_TOP_SCORES]);
/* Those of the latest game that was signed. NULL if there is none, or they are now refused. */
const char *scores_last_initials(const struct scores *scores, const char *refused);
int scores_event_games(const struct scores *scores);
void scores_remove(struct scores *scores, uint32_t sequence);
/* Drops the last event's table, and with `running` starts a fresh one. */
void scores_set_event(struct scores *scores, bool running);

/* Works out each `rank` and `games`. Whatever adds, removes or signs a score calls it. */
void scores_rank(struct scores *scores);
/* The best games of at most so many players, from the rank `first` down. Returns how many. */
int scores_ranking(const struct scores *scores, int first, int most, const struct score **bests);
/* NULL if nobody has signed so. */
const struct score *scores_best_of(const struct scores *scores, const char *player);
/* Gives a contest's game to a player, in the spelling that they first used. Its initials are a
 * name's first three characters, or a ticket's last. */
void scores_sign(struct scores *scores, uint32_t sequence, const char *player);
void scores_remove_player(struct scores *scores, const char *player);

enum { PODIUM_PLACES = 3 };

/* How a contest ended. With no `players` there is nothing to show. */
struct podium {
    struct contest contest;
    int players, games;
    struct score places[PODIUM_PLACES]; /* as many as there are players */
};

struct podium scores_podium(const struct scores *scores);

struct merge_result {
    int added, known;
    int displaced_count;
    struct score displaced[MAX_TOP_SCORES]; /* those that were in a top ten, and are not now */
};

/* Adds those of `others` that reach a top ten and are not there yet. Games are the same if table,
 * initials and points are, and one that `others` has twice is wanted twice. No table goes to make
 * room. */
struct merge_result scores_merge(struct scores *scores, const struct scores *others);

struct standing {
    int rank, of; /* 0 if the score is not kept */
};

/* Among the event's games of its table, or among those kept if it is not the event's. */
struct standing scores_standing(const struct scores *scores, uint32_t sequence);
/* From 1; 0 if the table lacks it. */
int table_rank(const struct table *table, uint32_t sequence);
int table_best(const struct table *table);

#endif
