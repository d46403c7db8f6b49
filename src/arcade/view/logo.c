#include "logo.h"

#include "particles.h"
#include "snakes.h"
#include "widgets.h"

enum { CHASE_LENGTH = 9, WAVE = 6 /* cells */, HOP_TICKS = 16 };

/* In a terminal, snakes spell it as they crawl into place. */
static void draw_spelt(struct screen *screen, struct rect room, int age)
{
    static const struct {
        int x;
        const char *moves;
    } STROKES[] = {{0, "RRRUUULLLUUURRR"}, {5, "UUUUUURDDRDDRDDRUUUUUU"}, {11, "UUUUUURRRDDDDDD"},
                   {16, "UUUUUU"},         {20, "ULULULURURUR"},          {25, "LLLUUUUUURRR"}};
    static const int APPLES[] = {12, 13, 23, 24}; /* the bars of the A and the E */
    struct rect box = rect_centred(room, 2 * 26, 7), cell = {box.x, box.y + 6, 2, 1};
    for (int i = 0; i < COUNT_OF(STROKES); i++) {
        int moves = (int)span_of(STROKES[i].moves).length;
        draw_snake_path(screen, &(struct snake_path){rect_moved(cell, 2 * STROKES[i].x, 0),
                                                     STROKES[i].moves, moves + 1, 0,
                                                     16 * min_int(1 + age / 2, moves), FACE_CALM});
    }
    for (int i = 0; i < COUNT_OF(APPLES); i++)
        screen_sprite(screen, rect_moved(cell, 2 * APPLES[i], -3), SPRITE_APPLE, 0, HUE_RED);
}

void draw_logo(struct screen *screen, struct rect room, int age)
{
    /* Where each letter starts, in hundredths of the height. The mascot is the S. */
    static const struct {
        const char *letter;
        int x;
        enum hue hue;
    } LETTERS[] = {
        {"n", 72, HUE_YELLOW}, {"a", 110, HUE_WHITE}, {"k", 150, HUE_CYAN}, {"e", 185, HUE_PINK}};
    enum { WIDTH = 250 };
    if (is_terminal(screen)) {
        draw_spelt(screen, room, age);
        return;
    }
    int size = min_int(room.height, screen_down(screen, room.width) * 100 / WIDTH);
    int across = screen_across(screen, size), time = age % SECONDS(4);
    struct rect box = rect_centred(room, across * WIDTH / 100, size);
    screen_sprite(screen, (struct rect){box.x, box.y, across, size}, SPRITE_MASCOT,
                  time > SECONDS(4) - 10 ? FACE_GULPING : FACE_CALM, HUE_GREEN);
    for (int i = 0; i < COUNT_OF(LETTERS); i++) {
        /* One hops at a time, since each is much to paint. */
        bool hops = time / HOP_TICKS == i + 2 && !screen->plain;
        int hop = hops ? sine(time % HOP_TICKS / 2 * 64 / HOP_TICKS) * size / 3000 : 0;
        struct rect letter = {box.x + across * LETTERS[i].x / 100, box.y + size * 32 / 100 - hop,
                              across * 62 / 100, size * 72 / 100};
        screen_text(screen, letter, size * 62 / 100, ALIGN_CENTRE, LETTERS[i].hue,
                    LETTERS[i].letter)
            ->outlined = true;
    }
}

void draw_chase(struct screen *screen, struct rect strip, int age)
{
    static const char MOVES[] = "RRRURRRD";
    int height = max_int(strip.height / 2, 1), width = max_int(screen_across(screen, height), 1);
    int waves = (strip.width / width + CHASE_LENGTH) / WAVE + 2;
    int lap = waves * (int)(sizeof MOVES - 1) * 16, time = age % SECONDS(3600) + 9 * 16;
    struct snake_path path = {{strip.x - 2 * width, strip.y + height, width, height},
                              MOVES,
                              CHASE_LENGTH,
                              time / lap % MAX_PLAYERS,
                              time % lap,
                              FACE_CALM};
    for (int wave = 0; wave < waves; wave++) {
        int ahead = (wave * (int)(sizeof MOVES - 1) + 6) * 16 - path.travelled;
        if (ahead > 4)
            screen_sprite(screen, rect_moved(path.start, (wave * WAVE + 5) * width, -height),
                          SPRITE_APPLE, 0, HUE_RED);
        if (ahead > -16 && ahead < 28)
            path.face = ahead > 4 ? FACE_BITING : FACE_GULPING;
    }
    draw_snake_path(screen, &path);
}
