/* The small pieces that many scenes draw. Their sizes follow from one line of text. */
#ifndef SNAKE_ARCADE_VIEW_WIDGETS_H
#define SNAKE_ARCADE_VIEW_WIDGETS_H

#include "../internal.h"
#include "snake/screen/translate.h"

/* On for two thirds of each second: slow enough for players who are sensitive to flashing. */
static inline bool blink(int age)
{
    return age % TICKS_PER_SECOND < 40;
}

static inline bool is_terminal(const struct screen *screen)
{
    return screen->viewport.characters;
}

/* About a twentieth of the screen, and never too small to read. In a terminal it is 1. */
int line_height(const struct screen *screen);
/* The size of text that suits a line of this height. */
int text_size(int line);

struct draw_command *draw_label(struct screen *screen, struct rect box, enum align align,
                                enum hue hue, const char *text);
/* Centred and outlined, to stand on any ground. The headline is as large as its box allows. */
void draw_caption(struct screen *screen, struct rect box, enum hue hue, const char *text);
void draw_headline(struct screen *screen, struct rect box, enum hue hue, const char *text);
/* The same, and in a terminal made of blocks. */
void draw_large_digit(struct screen *screen, struct rect box, enum hue hue, int digit);

/* A square for an icon, in the middle of a box and no higher than a line and a bit. */
struct rect icon_box(const struct screen *screen, struct rect box);
/* Takes the room for an icon off the left of `row`, and returns its square. */
struct rect cut_icon(const struct screen *screen, struct rect *row);

/* As large as fits, in the middle of `room`. */
void draw_mascot_in(struct screen *screen, struct rect room);
/* A stage's star, or the dark place for one. */
void draw_star(struct screen *screen, struct rect box, bool earned);

void draw_backdrop(struct screen *screen, enum world world);
/* Gets one of its bands ready, for each of the first BACKDROP_BANDS values of `step`. */
void preload_backdrop(struct screen *screen, enum world world, int step);
/* A dark panel with a coloured rim. */
void draw_card(struct screen *screen, struct rect box, uint8_t rim);
/* A bar with round ends. */
struct draw_command *draw_pill(struct screen *screen, struct rect box, uint8_t colour);

/* A row of a menu: lit and with an arrow if it is chosen. Returns the room for its text. */
struct rect draw_row(struct screen *screen, struct rect row, bool chosen);
void draw_option(struct screen *screen, struct rect row, const char *text, bool chosen);
/* A row whose value the stick changes: the chosen one has an arrow at each end. */
void draw_spinner(struct screen *screen, struct rect row, const char *text, bool chosen);
/* Marks a row as guarded, at its right end, which this takes off `row`. */
void draw_padlock(struct screen *screen, struct rect *row);
/* A label at the left and a value at the right. */
void draw_pair(struct screen *screen, struct rect row, const char *label, enum hue hue,
               const char *value);

enum hue player_hue(int player);
/* "The garden", in English. */
const char *world_label(enum world world);
/* "P1", in English. */
const char *seat_name(int seat);
/* With its port in front, if another has the same name. */
struct phrase controller_name(const struct arcade *arcade, const struct screen *screen, int id);
/* "Up" or "Confirm", in English. */
const char *action_label(enum action action);
/* What the one needed button is called on this host. */
const char *button_name(const struct arcade *arcade, const struct screen *screen);
/* Translates a sentence that has "%s" for that name. */
#define PROMPT(arcade, screen, format) TR_FORMAT(screen, format, button_name(arcade, screen))
/* The colour of text that asks for a press. */
enum hue prompt_hue(const struct arcade *arcade);
/* What to do to get a game, for the title and attract mode. */
const char *invitation(const struct arcade *arcade, const struct screen *screen);
/* The middle of a row, about as wide as this text and so many letters more. */
struct rect row_around(const struct screen *screen, struct rect row, const char *text, int more);
/* Text on a pill of its own width, in the middle of a row. */
void draw_bar(struct screen *screen, struct rect row, uint8_t colour, enum hue hue,
              const char *text);
/* On a bar along the lower edge, over whatever is there. */
void draw_footer(struct screen *screen, enum hue hue, const char *text);

/* "Free play", or the credits and the coins towards the next. */
struct phrase credits_of(const struct arcade *arcade, const struct screen *screen);
/* The line over every scene: a takeover, a passing notice, trouble with the SD card, or the
 * credits. With `uses_top_row`, only the first two may cover the scene. */
void draw_banner(const struct arcade *arcade, struct screen *screen, bool uses_top_row);

#endif
