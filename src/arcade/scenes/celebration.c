/* The end of a round of Kids, however it came: balloons, fireworks, and nothing to spell. */
#include "../coins.h"
#include "../match_control.h"
#include "../view/hud.h"
#include "../view/page.h"
#include "../view/particles.h"
#include "../view/result.h"
#include "scene.h"

enum {
    PANEL_AFTER = 30,
    IGNORE_BUTTONS_UNTIL = SECONDS(3),
    BALLOONS = 8,
    FLIGHT = SECONDS(5),
    HOP = 32,
};

/* A child may never stop pressing, so on free play that is no reason to wait. */
static bool is_listening(const struct arcade *arcade)
{
    return arcade->current.age >= IGNORE_BUTTONS_UNTIL && coins_press_is_meant(arcade);
}

static void enter(struct arcade *arcade)
{
    arcade_cue(arcade, CUE_RECORD);
}

static void press(struct arcade *arcade, const struct input *input)
{
    if (!action_is_button(input->action) || !is_listening(arcade))
        return;
    if (input->action == ACTION_BACK)
        flow_send(arcade, FLOW_BACK);
    else
        arcade_start_match(arcade, input->seat);
}

/* They rise at both sides of the card, one after another, and sway. */
static void draw_balloons(struct screen *screen, int age)
{
    static const enum hue HUES[BALLOON_COLOURS] = {HUE_RED, HUE_YELLOW, HUE_CYAN, HUE_PINK};
    static const int PERCENT_ACROSS[BALLOONS] = {20, 78, 6, 92, 27, 71, 13, 85};
    struct rect all = screen_bounds(screen);
    int size = is_terminal(screen) ? 1 : 3 * line_height(screen),
        width = screen_across(screen, size);
    for (int i = 0; i < (screen->plain ? 2 : BALLOONS); i++) {
        int flown = age - i * FLIGHT / BALLOONS / 2;
        int x =
            (all.width - width) * PERCENT_ACROSS[i] / 100 + sine(flown / 3 + 9 * i) * width / 1024;
        int y = all.height - (all.height + size) * (flown * (4 + i % 3) / 5 % FLIGHT) / FLIGHT;
        if (flown >= 0)
            screen_sprite(screen, (struct rect){x, y, width, size}, SPRITE_BALLOON,
                          i % BALLOON_COLOURS, HUES[i % BALLOON_COLOURS]);
    }
}

static void draw_mascot(struct screen *screen, struct rect room, int age)
{
    int size = room.height * 7 / 8, lift = (room.height - size) * sine(age % HOP * 32 / HOP) / 256;
    struct rect box = rect_centred(room, screen_across(screen, size), size);
    box.y = rect_bottom(room) - size - (screen->plain ? 0 : lift);
    screen_sprite(screen, box, SPRITE_MASCOT, FACE_GULPING, HUE_GREEN);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    int age = arcade->current.age;
    struct field field = draw_match(arcade, screen, age);
    draw_celebration(screen, age);
    draw_balloons(screen, age);
    if (age < PANEL_AFTER)
        return;
    struct page page = dialog_open(screen, field.squares, (struct rect){0},
                                   is_terminal(screen) ? 6 : 12, age - PANEL_AFTER);
    page_headline(&page, HUE_YELLOW, tr(screen, "Hooray!"));
    page_prompt(&page, arcade, is_listening(arcade) ? play_again_prompt(arcade, screen).text : "");
    draw_headline(screen, rect_inset(page_bottom(&page, 2), 0, page.line / 3), HUE_WHITE,
                  TR_FORMAT(screen, "Score %d", match_score(&arcade->match)));
    if (!is_terminal(screen))
        draw_mascot(screen, page.room, age);
}

const struct scene SCENE_CELEBRATION = {
    .name = "celebration",
    .idle_timeout = SECONDS(20),
    .in_match = true,
    .enter = enter,
    .press = press,
    .draw = draw,
};
