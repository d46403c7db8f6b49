/* A frame as data: a display list, in whole pixels, upright as the player sees it.
 *
 * Commands say what they show, not how. So render/ paints the list, and transcript.h turns the same
 * list into characters. A terminal is a viewport whose pixels are characters. */
#ifndef SNAKE_SCREEN_SCREEN_H
#define SNAKE_SCREEN_SCREEN_H

#include "snake/base/language.h"
#include "snake/screen/palette.h"
#include "snake/screen/rect.h"
#include "snake/screen/sprite.h"

enum {
    MAX_DRAW_COMMANDS = 1280,
    MAX_TARGETS = 48,
    SCREEN_TEXT_SIZE = 4096,
    MIN_VIEWPORT = 128, /* pixels each way, below which there is no room to play */
    SQUARE_PIXELS = 256,
    OPAQUE = 255,
};

struct viewport {
    int width, height;
    int stretch;     /* the pixels across that are as long as SQUARE_PIXELS down */
    bool characters; /* and not pixels */
    bool has_logo;   /* SPRITE_OWNER_LOGO has something to show */
};

static inline struct viewport viewport_of_characters(int columns, int rows)
{
    return (struct viewport){columns, rows, 2 * SQUARE_PIXELS, .characters = true};
}

static inline bool viewport_is_too_small(struct viewport viewport)
{
    return !viewport.characters && min_int(viewport.width, viewport.height) < MIN_VIEWPORT;
}

enum draw_kind { DRAW_RECTANGLE, DRAW_SPRITE, DRAW_PATTERN, DRAW_TEXT, DRAW_KINDS };
enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

struct draw_command {
    struct rect clip; /* it touches no pixel outside; empty if it only preloads */
    struct rect box;  /* for a pattern, one of its repeats */
    uint8_t kind, sprite;
    uint8_t colour, opacity;
    uint16_t variant; /* a rectangle's corner radius, or a text's size, in pixels down */
    uint8_t align;
    bool outlined; /* text has a dark edge; a rectangle is a frame in a terminal */
    int text;      /* where its string starts. What precedes this is compared as bytes. */
};

/* A place to tap, and what a stick and its button would do for the same. */
struct target {
    struct rect box;
    int down, right; /* moves from where the cursor is; negative for up and left */
    bool confirms;
};

struct screen {
    struct viewport viewport;
    bool plain; /* the machine is slow, so scenes leave decoration out */
    enum language language;
    bool touch; /* is the only controller, so tr() words its prompts for that */
    struct lighting lighting;
    bool preloading; /* commands that are added now show nothing, and get their art ready */
    int target_count;
    struct target targets[MAX_TARGETS];
    int count, text_length;
    struct draw_command commands[MAX_DRAW_COMMANDS]; /* later ones cover earlier ones */
    char text[SCREEN_TEXT_SIZE];
};

/* Empty, which is black. */
void screen_init(struct screen *screen, struct viewport viewport);
void screen_clear(struct screen *screen);
/* Copies only what is in use. */
void screen_copy(struct screen *to, const struct screen *from);
bool screen_equal(const struct screen *a, const struct screen *b);
bool screen_commands_equal(const struct screen *a, int in_a, const struct screen *b, int in_b);

static inline struct rect screen_bounds(const struct screen *screen)
{
    return (struct rect){0, 0, screen->viewport.width, screen->viewport.height};
}

/* The pixels across that are as long as so many down, and the reverse. */
static inline int screen_across(const struct screen *screen, int down)
{
    return (down * screen->viewport.stretch + SQUARE_PIXELS / 2) / SQUARE_PIXELS;
}

static inline int screen_down(const struct screen *screen, int across)
{
    return across * SQUARE_PIXELS / screen->viewport.stretch;
}

/* These return the new command, for the caller to adjust. Past the limit each replaces the last. */
struct draw_command *screen_rectangle(struct screen *screen, struct rect box, int radius,
                                      uint8_t colour);
/* The hue colours a mask, and any sprite in a terminal. */
struct draw_command *screen_sprite(struct screen *screen, struct rect box, enum sprite sprite,
                                   int variant, enum hue hue);
/* Fills `area` with repeats of a sprite, of which one is at `box`. */
struct draw_command *screen_pattern(struct screen *screen, struct rect area, struct rect box,
                                    enum sprite sprite, int variant, enum hue hue);
/* Text is wrapped to the box's width, and is made smaller if it does not fit at `size`. */
struct draw_command *screen_text(struct screen *screen, struct rect box, int size, enum align align,
                                 enum hue hue, const char *text);

/* Later targets cover earlier ones. */
void screen_add_target(struct screen *screen, struct target target);
/* NULL where there is none. */
const struct target *screen_target_at(const struct screen *screen, int x, int y);

/* How far text of `size` is shrunk before it is cut. */
static inline int text_smallest_size(int size)
{
    enum { SMALLEST_PERCENT = 55, SMALLEST_PIXELS = 7 };
    return max_int(size * SMALLEST_PERCENT / 100, SMALLEST_PIXELS);
}

static inline const char *screen_text_of(const struct screen *screen,
                                         const struct draw_command *command)
{
    return &screen->text[command->text];
}

#endif
