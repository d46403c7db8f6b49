/* A level: a name, rules, a board and the snakes' starts. docs/rules.md describes its text. */
#ifndef SNAKE_GAME_LEVEL_H
#define SNAKE_GAME_LEVEL_H

#include "snake/game/board.h"
#include "snake/game/entity.h"
#include "snake/game/rules.h"

enum {
    LEVEL_MAX_BYTES = 64 * 1024,
    LEVEL_MAX_ENEMIES = 12,
    LEVEL_NAME_CHARACTERS = 63,
    LEVEL_NAME_SIZE = LEVEL_NAME_CHARACTERS * UTF8_MAX_BYTES + 1,
};

struct start {
    struct point head;
    enum direction heading;
};

struct enemy_start {
    struct point at;
    enum entity_kind kind;
    bool boss;
};

struct level {
    char name[LEVEL_NAME_SIZE];
    struct rules rules;
    struct board board; /* without the snakes */
    int start_count;
    struct start starts[MAX_PLAYERS];
    int enemy_count;
    struct enemy_start enemies[LEVEL_MAX_ENEMIES];
    /* Where each row of the map stood in the text, for reports. */
    int row_line[BOARD_MAX], row_indent[BOARD_MAX];
};

/* An empty board with no start yet. */
void level_init(struct level *level, const struct rules *rules, int rows, int columns);
/* Reads `text`, whose rules override `mode_rules`. Reports every mistake that it finds, unless
 * `report` is NULL. Warnings alone leave it playable, and the result true. */
bool level_parse(struct level *level, struct span text, const struct rules *mode_rules,
                 struct report *report);
/* Writes text that reads back as the same level over rules of all zeros. */
void level_format(const struct level *level, struct buffer *out);
/* Tells levels apart by their rules and maps, not their names. A rule that a later release adds
 * does not change it. */
uint64_t level_hash(const struct level *level);
/* Reports a mistake at a square of the map. Returns false. */
bool level_report(const struct level *level, struct point at, struct report *report,
                  const char *text);
/* The map's character for a kind of square. */
char level_symbol(enum square_kind kind);
/* The ground that a character of a map stands for; plain if it stands for none. */
enum ground level_ground_of(char symbol);

#endif
