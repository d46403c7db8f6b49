/* Who plays: others press a button to join, and whoever picked the mode adds computer players. */
#include "../match_control.h"
#include "../view/widgets.h"
#include "scene.h"

static int most_players(const struct arcade *arcade)
{
    return MODES[arcade->choice.mode].most_players;
}

static int people_count(const struct arcade *arcade)
{
    return count_bits(arcade->choice.people);
}

/* As many as were asked for, so far as there is room, and enough to make two. */
static int rival_count(const struct arcade *arcade)
{
    return clamp_int(people_count(arcade) + arcade->choice.rivals, 2, most_players(arcade)) -
           people_count(arcade);
}

static void enter(struct arcade *arcade)
{
    arcade->choice.people = 1U << arcade->choice.host_seat;
    arcade->choice.rivals = 0;
}

static void press_as_guest(struct arcade *arcade, const struct input *input)
{
    if (input->action == ACTION_BACK) {
        arcade->choice.people &= ~(1U << input->seat);
    } else if (action_is_button(input->action) && people_count(arcade) < most_players(arcade)) {
        arcade->choice.people |= 1U << input->seat;
        arcade_cue(arcade, CUE_JOIN);
    }
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct choice *choice = &arcade->choice;
    if (input->seat != arcade->choice.host_seat) {
        press_as_guest(arcade, input);
        return;
    }
    if (input_dx(input))
        choice->rivals = clamp_int(rival_count(arcade) + input_dx(input), 0,
                                   most_players(arcade) - people_count(arcade));
    choice->strength = (enum bot_kind)clamp_int((int)choice->strength - input_dy(input),
                                                BOT_RIVAL_EASY, BOT_RIVAL_HARD);
    if (input->action == ACTION_BACK)
        flow_send(arcade, FLOW_BACK);
    else if (action_is_button(input->action))
        arcade_start_match(arcade, input->seat);
}

/* Only the host can start or leave, so without that pad the others would be stuck here. */
static void tick(struct arcade *arcade)
{
    if (arcade->records.seats.seats[arcade->choice.host_seat].controller == NO_CONTROLLER)
        flow_send(arcade, FLOW_BACK);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    static const char *const STRENGTHS[] = {"EASY", "NORMAL", "HARD"};
    const char *strength = STRENGTHS[arcade->choice.strength - BOT_RIVAL_EASY];
    int people = people_count(arcade), players = people + rival_count(arcade);
    draw_page(screen, MODES[arcade->choice.mode].label, HUE_ORANGE);
    for (int i = 0, seat = -1; i < most_players(arcade); i++) {
        int y = 6 + 2 * i;
        if (i < players)
            draw_snake_path(screen, 3, y, "RRRRRR", 6, i);
        if (i < people) {
            while (!(arcade->choice.people & 1U << ++seat))
                continue;
            screen_print(screen, 12, y, ALIGN_LEFT, player_hue(i), "PLAYER %d", seat + 1);
        } else {
            screen_print(screen, 12, y, ALIGN_LEFT, i < players ? player_hue(i) : HUE_SLATE,
                         "%s %s", i < players ? "COMPUTER" : "FREE", i < players ? strength : "");
        }
    }
    draw_rule(screen, 14);
    if (people < most_players(arcade))
        screen_centre(screen, 15, HUE_WHITE,
                      arcade->host.terminal ? "E JOINS, TO STEER WITH WASD"
                                            : "OTHERS: PRESS TO JOIN");
    if (most_players(arcade) > 2)
        screen_centre(screen, 17, HUE_GREY, "LEFT/RIGHT: COMPUTERS");
    screen_centre(screen, 18, HUE_GREY, "UP/DOWN: COMPUTER'S SKILL");
    screen_print(screen, SAFE_MIDDLE, 20, ALIGN_CENTRE,
                 blink(arcade->current.age) ? HUE_YELLOW : HUE_ORANGE, "P%d: PRESS %s TO START",
                 arcade->choice.host_seat + 1, button_name(arcade));
}

const struct scene SCENE_JOIN = {
    .name = "join",
    .idle_timeout = SECONDS(45),
    .repeats = true,
    .enter = enter,
    .press = press,
    .tick = tick,
    .draw = draw,
};
