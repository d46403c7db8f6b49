/* The small pieces that many scenes draw. */
#ifndef SNAKE_ARCADE_VIEW_WIDGETS_H
#define SNAKE_ARCADE_VIEW_WIDGETS_H

#include "../internal.h"

/* On for two thirds of each second: slow enough for players who are sensitive to flashing. */
static inline bool blink(int age)
{
    return age % TICKS_PER_SECOND < 40;
}

/* Clears the screen to a patterned ground. */
void draw_backdrop(struct screen *screen, enum hue ground);
/* The backdrop, a heading in big letters, and a framed panel below it down to the hints. */
void draw_page(struct screen *screen, const char *heading, enum hue ink);
/* The safe area's last row. A terminal of 23 rows lacks it, and gives up a frame's lower edge. */
static inline int hint_row(const struct screen *screen)
{
    return screen->rows > HINT_ROW ? HINT_ROW : HINT_ROW - 1;
}

void draw_hint(struct screen *screen, const char *text);
/* "PRESS BUTTON" or "PRESS ENTER", and then `purpose`. */
void draw_prompt(const struct arcade *arcade, struct screen *screen, int y, const char *purpose);
/* A centred menu row that is `width` cells wide; the chosen one is lit and has an arrow. */
void draw_option(struct screen *screen, int y, int width, const char *text, bool chosen);
/* A centred row whose value the stick changes: the chosen one has an arrow at each end. */
void draw_spinner(struct screen *screen, int y, int width, const char *text, bool chosen);
void draw_rule(struct screen *screen, int y);
/* A snake that lies still: its tail at (x, y), then the first `count` of `moves`, in "URDL". */
void draw_snake_path(struct screen *screen, int x, int y, const char *moves, int count, int player);

enum hue player_hue(int player);
/* What the one needed button is called on this host. */
const char *button_name(const struct arcade *arcade);

/* What to do to get a game, for the title and attract mode. */
void draw_invitation(const struct arcade *arcade, struct screen *screen, int y);

/* The first row of a list that scrolls to keep its cursor in the middle. */
static inline int first_shown(int cursor, int count, int rows_shown)
{
    return clamp_int(cursor - rows_shown / 2, 0, max_int(count - rows_shown, 0));
}

/* Breaks text at spaces into centred lines that fit a page, `rows` of them at most. */
void draw_paragraph(struct screen *screen, int y, int rows, enum hue ink, const char *text);
/* A label at the left of a page and a value at its right. */
void draw_pair(struct screen *screen, int y, const char *label, enum hue ink, const char *value);

/* The line over every scene: a passing notice, trouble with the SD card, or the credits. */

/* With `uses_top_row`, only a passing notice may cover the scene's top row. */
void draw_banner(const struct arcade *arcade, struct screen *screen, bool uses_top_row);

#endif
