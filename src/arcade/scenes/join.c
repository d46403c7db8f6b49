/* Who plays: others press a button to join, and whoever picked the mode adds computer players. */
#include "../match_control.h"
#include "../view/page.h"
#include "../view/snakes.h"
#include "scene.h"

static int most_players(const struct arcade *arcade)
{
    return MODES[arcade->choice.mode].most_players;
}

static bool has_rivals(const struct arcade *arcade)
{
    return MODES[arcade->choice.mode].progression == PROGRESSION_ARENAS;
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
    if (has_rivals(arcade))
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

/* The seat of the nth person who has joined. */
static int seat_of(const struct arcade *arcade, int nth)
{
    int seat = 0;
    while (!(arcade->choice.people & 1U << seat) || nth-- > 0)
        seat++;
    return seat;
}

static void draw_player(const struct arcade *arcade, const struct page *page, struct rect row,
                        int index)
{
    static const char *const RIVALS[] = {N_("Computer easy"), N_("Computer normal"),
                                         N_("Computer hard")};
    struct screen *screen = page->screen;
    int length = page->small ? 3 : 7, people = people_count(arcade);
    bool taken = index < people + rival_count(arcade);
    struct rect cell = icon_box(screen, row);
    cell.x = row.x;
    rect_cut_left(&row, length * cell.width + cell.width / 2);
    if (taken)
        draw_snake_path(
            screen, &(struct snake_path){cell, "R", length, index, 16 * (length - 1), FACE_CALM});
    /* Translators: a seat that nobody has taken. */
    const char *empty = tr(screen, "Free");
    const char *computer =
        has_rivals(arcade) ? RIVALS[arcade->choice.strength - BOT_RIVAL_EASY] : N_("Computer");
    draw_label(screen, row, ALIGN_LEFT, taken ? player_hue(index) : HUE_SLATE,
               index < people ? TR_FORMAT(screen, "Player %d", seat_of(arcade, index) + 1)
               : taken        ? tr(screen, computer)
                              : empty);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    struct page page = page_open(screen, tr(screen, MODES[arcade->choice.mode].label), HUE_ORANGE);
    page_prompt(&page, arcade,
                TR_FORMAT(screen, "%s: press %s to start",
                          tr(screen, seat_name(arcade->choice.host_seat)),
                          button_name(arcade, screen)));
    page_bottom_gap(&page);
    if (has_rivals(arcade)) {
        page_note(&page, 1, HUE_GREY, tr(screen, "Up/down: computer's skill"));
        page_note(&page, 1, HUE_GREY, tr(screen, "Left/right: computers"));
    }
    if (people_count(arcade) < most_players(arcade))
        page_bottom_text(&page, 2, HUE_WHITE,
                         tr(screen, arcade->host.keyboard ? "E joins, to steer with WASD"
                                                          : "Others: press to join"));
    struct list list = page_list(&page, most_players(arcade), 0);
    for (int i = list.first; i < list.end; i++)
        draw_player(arcade, &page, list_row(&list, i), i);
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
