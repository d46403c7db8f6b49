/* The rules in pictures, a line at a time, under a snake that acts them out. */
#include "../offer.h"
#include "../view/page.h"
#include "../view/snakes.h"
#include "scene.h"

enum { LINE_TIME = 45, LINE_COUNT = 5 };

/* The places along the snake's track, in squares; and sixteenths of one. */
enum { FIRST_BERRY = 5, APPLE_AT = 9, DASH_FROM = 11, BEETLE_AT = 15, TRACK = 19, SQUARE = 16 };
enum { WALK = 2, DASH = 5, LAP_TICKS = 150, SNAKE_LENGTH = 4 };

struct rule {
    enum sprite sprite;
    enum hue hue;
    const char *text;
};

static const struct rule ARCADE_RULES[LINE_COUNT] = {
    {SPRITE_BERRY, HUE_PINK, N_("Chain berries to multiply")},
    {SPRITE_APPLE, HUE_RED, N_("Apples make you grow")},
    {SPRITE_BOLT, HUE_YELLOW, N_("The button is a dash")},
    {SPRITE_BEETLE, HUE_CYAN, N_("Dash through bugs, or cut them off")},
    {SPRITE_CLOCK, HUE_ORANGE, N_("Clear waves to win time")},
};

static const struct rule PLAIN_RULES[LINE_COUNT] = {
    {SPRITE_APPLE, HUE_RED, N_("Apples make you grow")},
    {SPRITE_POISON, HUE_PURPLE, N_("Poison shrinks you")},
    {SPRITE_GATE, HUE_CYAN, N_("Gates are short cuts")},
    {SPRITE_IMPACT, HUE_ORANGE, N_("Walls and snakes kill")},
};

static int travelled_at(int age, bool dashes)
{
    int walked = (SNAKE_LENGTH - 1) * SQUARE + age % LAP_TICKS * WALK;
    int extra = dashes ? max_int(walked - DASH_FROM * SQUARE, 0) * (DASH - WALK) / WALK : 0;
    return min_int(walked + extra, (TRACK - 1) * SQUARE);
}

static struct rect square_at(struct rect first, int place)
{
    return rect_moved(first, place * first.width, 0);
}

static void draw_prey(struct screen *screen, struct rect first, int head, int age)
{
    for (int place = max_int(FIRST_BERRY, head + 1); place < APPLE_AT; place++)
        screen_sprite(screen, square_at(first, place), SPRITE_BERRY, 0, HUE_PINK);
    if (head < BEETLE_AT)
        screen_sprite(screen, square_at(first, BEETLE_AT), SPRITE_BEETLE,
                      enemy_variant(LEFT, age / 10, MOOD_CALM, false), HUE_CYAN);
    else
        screen_sprite(screen, rect_moved(square_at(first, BEETLE_AT), 0, -first.height),
                      SPRITE_IMPACT, 0, HUE_ORANGE);
    struct rect above = rect_moved(square_at(first, APPLE_AT - 1), 0, -first.height);
    if (head >= APPLE_AT - 1)
        draw_caption(screen, rect_inset(above, -first.width / 2, 0), HUE_PINK, "×2");
    if (head >= DASH_FROM)
        screen_sprite(screen, rect_moved(square_at(first, DASH_FROM), 0, -first.height),
                      SPRITE_BOLT, 0, HUE_YELLOW);
}

static void draw_lap(struct page *page, int age, bool in_arcade)
{
    struct screen *screen = page->screen;
    int width = screen_across(screen, page->line), travelled = travelled_at(age, in_arcade);
    int head = (travelled + SQUARE / 2) / SQUARE;
    struct rect track = rect_centred(page_top(page, 3), TRACK * width, 2 * page->line);
    struct rect first = {track.x, track.y + page->line, width, page->line};
    if (!is_terminal(screen))
        screen_rectangle(screen, rect_inset(track, -width / 2, -page->line / 3), page->line / 2,
                         COLOUR(HUE_GROUND_GARDEN, SHADE_DARK));
    if (in_arcade)
        draw_prey(screen, first, head, age);
    if (head < APPLE_AT)
        screen_sprite(screen, square_at(first, APPLE_AT), SPRITE_APPLE, 0, HUE_RED);
    draw_snake_path(screen, &(struct snake_path){first, "R", SNAKE_LENGTH + (head >= APPLE_AT), 0,
                                                 travelled, FACE_CALM});
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    struct offer offer = offer_of(arcade);
    bool in_arcade = offer_find(&offer, MODE_ARCADE) >= 0 || offer_find(&offer, MODE_DAILY) >= 0;
    const struct rule *rules = in_arcade ? ARCADE_RULES : PLAIN_RULES;
    int age = arcade->current.age;
    struct page page = page_open(screen, tr(screen, "How to play"), HUE_CYAN);
    page_text(
        &page, page.small ? 1 : 2, HUE_WHITE,
        tr(screen, arcade->host.keyboard ? "Steer with the arrow keys" : "Steer with the stick"));
    page_prompt(&page, arcade, invitation(arcade, screen));
    if (!page.small)
        draw_lap(&page, age, in_arcade);
    struct list list = page_list(&page, LINE_COUNT - !in_arcade, 0);
    for (int i = 0; i < min_int(list.end, age / LINE_TIME); i++) {
        struct rect row = rect_columns(list_row(&list, i), page.small ? 0 : 12, 100);
        bool by_key = rules[i].sprite == SPRITE_BOLT && arcade->host.keyboard;
        screen_sprite(screen, cut_icon(screen, &row), rules[i].sprite, 0, rules[i].hue);
        draw_label(screen, row, ALIGN_LEFT, rules[i].hue,
                   tr(screen, by_key ? N_("Space is a dash") : rules[i].text));
    }
}

const struct scene SCENE_HOW_TO_PLAY = {
    .name = "how_to_play",
    .idle_timeout = SECONDS(10),
    .attract = true,
    .draw = draw,
};
