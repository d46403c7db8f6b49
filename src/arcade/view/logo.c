#include "logo.h"

#include "widgets.h"

enum { LOGO_LEFT = 2, CHASE_LENGTH = 7, CHASE_GAP = 6 };

static const struct {
    int x, y, player;
    const char *moves;
} STROKES[] = {
    {0, 6, 0, "RRRUUULLLUUURRR"},        /* S */
    {5, 6, 0, "UUUUUURDDRDDRDDRUUUUUU"}, /* N */
    {11, 6, 0, "UUUUUURRRDDDDDD"},       /* A */
    {16, 6, 0, "UUUUUU"},                /* K */
    {20, 6, 0, "ULULULURURUR"},
    {25, 6, 0, "LLLUUUUUURRR"}, /* E */
};

void draw_logo(struct screen *screen, int y, int age)
{
    static const int APPLES[] = {12, 13, 23, 24}; /* the bars of the A and the E */
    for (int i = 0; i < COUNT_OF(STROKES); i++)
        draw_snake_path(screen, LOGO_LEFT + STROKES[i].x, y + STROKES[i].y, STROKES[i].moves,
                        1 + age / 2, STROKES[i].player);
    for (int i = 0; i < COUNT_OF(APPLES); i++)
        screen_put(screen, LOGO_LEFT + APPLES[i], y + 3, cell_of(TILE_APPLE, HUE_RED));
}

void draw_chase(struct screen *screen, int y, int age)
{
    struct area bounds = screen_bounds(screen);
    int lap = (bounds.width + CHASE_LENGTH + CHASE_GAP) * TILE_SIZE;
    int head = bounds.x * TILE_SIZE + age % lap - TILE_SIZE, player = age / lap % MAX_PLAYERS;
    enum hue ink = player_hue(player);
    bool biting = false;
    for (int x = bounds.x + 3; x < bounds.x + bounds.width; x += CHASE_GAP) {
        int ahead = x * TILE_SIZE - head;
        if (ahead > 2)
            screen_put(screen, x, y, cell_of(TILE_APPLE, HUE_RED));
        biting |= ahead > 2 && ahead < 2 * TILE_SIZE;
    }
    for (int i = 0; i < CHASE_LENGTH; i++)
        screen_put(screen, (head + lap * TILE_SIZE) / TILE_SIZE - lap - i, y,
                   cell_of(i ? TILE_BODY_MARKER : TILE_HEAD_MARKER, ink));
    for (int i = 1; i < CHASE_LENGTH; i++)
        screen_sprite(screen, head - i * TILE_SIZE, y * TILE_SIZE,
                      cell_of_body(player, ink, RIGHT, RIGHT,
                                   i + 1 < CHASE_LENGTH ? GIRTH_FULL : GIRTH_TAIL));
    screen_sprite(screen, head, y * TILE_SIZE, cell_of(biting ? TILE_HEAD_BITING : TILE_HEAD, ink));
    screen_sprite(screen, head, y * TILE_SIZE, cell_of(TILE_EYES, ink));
}
