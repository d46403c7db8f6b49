/* Who plays: others press a button to join, and whoever picked the mode adds computer players.
 * In Teams, each picks a side. */
#include "../match_control.h"
#include "../view/page.h"
#include "../view/result.h"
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

static bool has_teams(const struct arcade *arcade)
{
    return MODES[arcade->choice.mode].rules.teams == TEAMS_PAIRS;
}

static int rival_count(const struct arcade *arcade)
{
    int seats[MAX_PLAYERS];
    return choice_line_up(&arcade->choice, seats) - people_count(arcade);
}

/* Unless that team is full of others. */
static bool pick_team(struct choice *choice, int seat, bool second)
{
    unsigned team = choice->people & (second ? choice->second_team : ~choice->second_team);
    if (count_bits(team & ~(1U << seat)) >= TEAM_SIZE)
        return false;
    choice->second_team = (choice->second_team & ~(1U << seat)) | (unsigned)second << seat;
    return true;
}

static void enter(struct arcade *arcade)
{
    arcade->choice.people = 1U << arcade->choice.host_seat;
    arcade->choice.rivals = 0;
    arcade->choice.second_team = 0;
}

static void press_as_guest(struct arcade *arcade, const struct input *input)
{
    if (input->action == ACTION_BACK) {
        arcade->choice.people &= ~(1U << input->seat);
    } else if (action_is_button(input->action) && people_count(arcade) < most_players(arcade) &&
               !(arcade->choice.people & 1U << input->seat)) {
        arcade->choice.people |= 1U << input->seat;
        if (!pick_team(&arcade->choice, input->seat, false))
            pick_team(&arcade->choice, input->seat, true);
        arcade_cue(arcade, CUE_JOIN);
    }
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct choice *choice = &arcade->choice;
    if (has_teams(arcade) && input_dx(input) && choice->people & 1U << input->seat)
        pick_team(choice, input->seat, input_dx(input) > 0);
    if (input->seat != arcade->choice.host_seat) {
        press_as_guest(arcade, input);
        return;
    }
    if (input_dx(input) && !has_teams(arcade))
        choice->rivals = clamp_int(rival_count(arcade) + input_dx(input), 0,
                                   most_players(arcade) - people_count(arcade));
    if (has_rivals(arcade))
        choice->strength = (enum bot_kind)clamp_int((int)choice->strength - input_dy(input),
                                                    BOT_RIVAL_EASY, BOT_CHAMPION);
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

static struct phrase name_of(const struct arcade *arcade, const struct screen *screen, int seat)
{
    static const char *const RIVALS[] = {N_("Computer easy"), N_("Computer normal"),
                                         N_("Computer hard"), N_("Champion")};
    if (seat != NO_SEAT)
        return phrase_of(tr(screen, "Player %d"), seat + 1);
    return phrase_of("%s", tr(screen, has_rivals(arcade)
                                          ? RIVALS[arcade->choice.strength - BOT_RIVAL_EASY]
                                          : N_("Computer")));
}

static int snake_length(const struct page *page)
{
    return page->small ? 3 : 7;
}

static void draw_list(const struct arcade *arcade, struct page *page)
{
    struct screen *screen = page->screen;
    int seats[MAX_PLAYERS], players = choice_line_up(&arcade->choice, seats);
    int length = snake_length(page);
    struct list list = page_rows(page, most_players(arcade), 0);
    for (int i = list.first; i < list.end; i++) {
        struct rect row = list_row(&list, i), cell = icon_box(screen, row);
        cell.x = row.x;
        rect_cut_left(&row, length * cell.width + cell.width / 2);
        if (i >= players) {
            /* Translators: a seat that nobody has taken. Use no word that also means "free of
             * charge". */
            draw_label(screen, row, ALIGN_LEFT, HUE_SLATE, tr(screen, "Empty"));
            continue;
        }
        draw_snake_path(screen,
                        &(struct snake_path){cell, "R", length, i, 16 * (length - 1), FACE_CALM});
        draw_label(screen, row, ALIGN_LEFT, player_hue(i), name_of(arcade, screen, seats[i]).text);
    }
}

static struct rect half_of(struct rect box, int team)
{
    return team ? rect_columns(box, 57, 100) : rect_columns(box, 0, 43);
}

static void draw_team_names(struct page *page)
{
    struct screen *screen = page->screen;
    struct rect row = page_top(page, page->small ? 1 : 2);
    for (int team = 0; team < MAX_PLAYERS / TEAM_SIZE; team++) {
        const char *name = tr(screen, team_name(team));
        struct rect box = row_around(screen, half_of(row, team), name, 4);
        screen_sprite(screen, cut_icon(screen, &box), SPRITE_TEAM, team, team_hue(team));
        draw_label(screen, box, ALIGN_LEFT, team_hue(team), name);
    }
}

/* They face each other. */
static void draw_teams(const struct arcade *arcade, struct page *page)
{
    struct screen *screen = page->screen;
    draw_team_names(page);
    int seats[MAX_PLAYERS], players = choice_line_up(&arcade->choice, seats);
    int length = snake_length(page) - !page->small,
        height = min_int(page->room.height / TEAM_SIZE, 4 * page->line);
    struct rect all = rect_centred(page->room, page->room.width, TEAM_SIZE * height);
    if (!page->small)
        draw_headline(screen, rect_centred(all, all.width * 14 / 100, 2 * page->line), HUE_RED,
                      /* Translators: between two teams; very short. */
                      tr(screen, "VS"));
    for (int i = 0; i < players; i++) {
        bool second = i >= TEAM_SIZE;
        struct rect box = half_of(all, second);
        box = (struct rect){box.x, box.y + i % TEAM_SIZE * height, box.width, height};
        struct rect cell = icon_box(screen, rect_cut_top(&box, height / 2));
        cell.x += (second ? 1 : -1) * (length - 1) * cell.width / 2;
        draw_snake_path(screen, &(struct snake_path){cell, second ? "L" : "R", length, i,
                                                     16 * (length - 1), FACE_CALM});
        draw_label(screen, rect_cut_top(&box, min_int(box.height, page->line * (1 + page->small))),
                   ALIGN_CENTRE, player_hue(i), name_of(arcade, screen, seats[i]).text);
    }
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
        page_note(
            &page, 1, HUE_GREY,
            tr(screen, has_teams(arcade) ? "Left/right: your team" : "Left/right: computers"));
    }
    if (people_count(arcade) < most_players(arcade))
        page_bottom_text(&page, 2, HUE_WHITE,
                         tr(screen, arcade->host.keyboard ? "E joins, to steer with WASD"
                                                          : "Others: press to join"));
    if (has_teams(arcade))
        draw_teams(arcade, &page);
    else
        draw_list(arcade, &page);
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
