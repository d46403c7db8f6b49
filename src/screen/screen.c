#include "snake/screen/screen.h"

#include <string.h>

const struct sprite_info SPRITES[SPRITE_COUNT] = {
#define SPRITE(id, name, kind, overhang, ascii, unicode) {SPRITE_##kind, overhang, ascii, unicode},
#include "snake/screen/sprite_table.def"
#undef SPRITE
};

void screen_init(struct screen *screen, struct viewport viewport)
{
    screen->viewport = viewport;
    screen->plain = screen->touch = false;
    screen->language = LANGUAGE_ENGLISH;
    screen->lighting = (struct lighting){0};
    screen_clear(screen);
}

void screen_clear(struct screen *screen)
{
    screen->preloading = false;
    screen->count = screen->target_count = 0;
    screen->text[0] = '\0'; /* for the commands that have no text */
    screen->text_length = 1;
}

void screen_copy(struct screen *to, const struct screen *from)
{
    memcpy(to, from,
           offsetof(struct screen, commands) + (size_t)from->count * sizeof *to->commands);
    memcpy(to->text, from->text, (size_t)from->text_length);
}

bool screen_commands_equal(const struct screen *a, int in_a, const struct screen *b, int in_b)
{
    const struct draw_command *one = &a->commands[in_a], *other = &b->commands[in_b];
    return memcmp(one, other, offsetof(struct draw_command, text)) == 0 &&
           (one->kind != DRAW_TEXT ||
            strcmp(screen_text_of(a, one), screen_text_of(b, other)) == 0);
}

bool screen_equal(const struct screen *a, const struct screen *b)
{
    bool equal = a->count == b->count && a->viewport.width == b->viewport.width &&
                 a->viewport.height == b->viewport.height &&
                 lighting_equal(a->lighting, b->lighting);
    for (int i = 0; equal && i < a->count; i++)
        equal = screen_commands_equal(a, i, b, i);
    return equal;
}

static inline struct draw_command *add(struct screen *screen, enum draw_kind kind, struct rect clip,
                                       struct rect box, int variant, uint8_t colour)
{
    screen->count = min_int(screen->count + 1, MAX_DRAW_COMMANDS);
    struct draw_command *command = &screen->commands[screen->count - 1];
    *command = (struct draw_command){.clip = screen->preloading ? (struct rect){0} : clip,
                                     .box = box,
                                     .kind = (uint8_t)kind,
                                     .colour = colour,
                                     .opacity = OPAQUE,
                                     .variant = (uint16_t)variant};
    return command;
}

struct draw_command *screen_rectangle(struct screen *screen, struct rect box, int radius,
                                      uint8_t colour)
{
    return add(screen, DRAW_RECTANGLE, box, box, radius, colour);
}

struct draw_command *screen_sprite(struct screen *screen, struct rect box, enum sprite sprite,
                                   int variant, enum hue hue)
{
    int overhang = screen->viewport.characters ? 0 : SPRITES[sprite].overhang;
    struct rect clip =
        rect_inset(box, -(box.width * overhang + 15) / 16, -(box.height * overhang + 15) / 16);
    struct draw_command *command =
        add(screen, DRAW_SPRITE, clip, box, variant, COLOUR(hue, SHADE_MID));
    command->sprite = (uint8_t)sprite;
    return command;
}

struct draw_command *screen_pattern(struct screen *screen, struct rect area, struct rect box,
                                    enum sprite sprite, int variant, enum hue hue)
{
    struct draw_command *command =
        add(screen, DRAW_PATTERN, area, box, variant, COLOUR(hue, SHADE_MID));
    command->sprite = (uint8_t)sprite;
    return command;
}

struct draw_command *screen_text(struct screen *screen, struct rect box, int size, enum align align,
                                 enum hue hue, const char *text)
{
    /* Accents may stand above a low box. */
    struct rect clip = rect_inset(box, 0, screen->viewport.characters ? 0 : -size / 4);
    struct draw_command *command =
        add(screen, DRAW_TEXT, clip, box, size, COLOUR(hue, SHADE_LIGHT));
    size_t bytes = strlen(text) + 1;
    command->align = (uint8_t)align;
    if (bytes <= sizeof screen->text - (size_t)screen->text_length) {
        command->text = screen->text_length;
        memcpy(&screen->text[command->text], text, bytes);
        screen->text_length += (int)bytes;
    }
    return command;
}
