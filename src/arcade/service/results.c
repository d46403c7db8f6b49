/* The results of the running contest, or of the events that have ended: a row for each player or
 * game, which leads to its replay. Left and right turn to other tables and other events. */
#include "../match_control.h"
#include "../view/ranking.h"
#include "service.h"

static const struct scores *scores_of(const struct arcade *arcade)
{
    return arcade->service.results.event == RUNNING_EVENT ? &arcade->records.scores
                                                          : &arcade->ended_event;
}

/* A contest has one ranking, and any other event a top ten for each table. */
static int count_of(const struct arcade *arcade)
{
    const struct scores *scores = scores_of(arcade);
    return scores->contest.on ? scores->players
                              : scores_event_table(scores, arcade->service.results.table).count;
}

/* NULL beyond the last. */
static const struct score *score_at(const struct arcade *arcade, int index)
{
    const struct scores *scores = scores_of(arcade);
    const struct score *best = NULL;
    if (index < 0 || index >= count_of(arcade))
        return NULL;
    if (!scores->contest.on)
        return scores_event_table(scores, arcade->service.results.table).entries[index];
    scores_ranking(scores, index + 1, 1, &best);
    return best;
}

void results_open(struct arcade *arcade, int event)
{
    arcade->service.results = (struct results){event, .loading = event != RUNNING_EVENT};
    arcade->requests.fetch_event = event;
    scores_init(&arcade->ended_event);
    flow_send(arcade, FLOW_RESULTS);
}

struct scores *arcade_ended_event(struct arcade *arcade, int event)
{
    struct results *results = &arcade->service.results;
    if (!results->loading || results->event != event)
        return NULL;
    results->loading = false;
    return &arcade->ended_event;
}

/* Returns false if the event has no further table that way. */
static bool turn_table(struct arcade *arcade, const struct table_id *from, int step)
{
    const struct score *best = scores_next_table(scores_of(arcade), from, step);
    if (best)
        arcade->service.results.table = score_table_id(best);
    return best != NULL;
}

/* The table may be unknown yet, and the running contest may have been ended from the shell. */
static void tick(struct arcade *arcade)
{
    if (arcade->service.results.event != RUNNING_EVENT && count_of(arcade) == 0)
        turn_table(arcade, NULL, 1);
    if (arcade->service.results.event == RUNNING_EVENT && !arcade->records.scores.contest.on)
        flow_send(arcade, FLOW_BACK);
}

static void turn_page(struct arcade *arcade, int step)
{
    struct results *results = &arcade->service.results;
    results->cursor = 0;
    if (scores_of(arcade)->contest.on || !turn_table(arcade, &results->table, step))
        results_open(arcade, 1 + wrap_int(results->event - 1 + step, arcade->records.last_event));
}

/* The rows: the podium of a contest that has ended, the scores, and the way back. */
static int first_score_row(const struct arcade *arcade)
{
    return arcade->service.results.event != RUNNING_EVENT && scores_of(arcade)->players > 0;
}

static int rows_of(const struct arcade *arcade)
{
    return first_score_row(arcade) + count_of(arcade) + 1;
}

static const struct score *chosen_score(const struct arcade *arcade)
{
    return score_at(arcade, arcade->service.results.cursor - first_score_row(arcade));
}

static void watch(struct arcade *arcade, const struct score *score)
{
    arcade_fetch_replay(arcade, score);
    flow_send(arcade, FLOW_WATCH);
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct results *results = &arcade->service.results;
    results->cursor = wrap_int(results->cursor + input_dy(input), rows_of(arcade));
    const struct score *score = chosen_score(arcade);
    if (input_dx(input) && results->event != RUNNING_EVENT) {
        turn_page(arcade, input_dx(input));
    } else if (input_accepts(input) && results->cursor < first_score_row(arcade)) {
        arcade->podium = scores_podium(scores_of(arcade));
        flow_send(arcade, FLOW_PODIUM);
    } else if (input_accepts(input) && score && results->event == RUNNING_EVENT) {
        results->chosen = *score;
        flow_send(arcade, FLOW_CHOOSE);
    } else if (input_accepts(input) && score) {
        watch(arcade, score);
    } else if (action_is_button(input->action)) {
        flow_send(arcade, FLOW_BACK);
    }
}

static struct page open_page(const struct arcade *arcade, struct screen *screen)
{
    const struct results *results = &arcade->service.results;
    const struct scores *scores = scores_of(arcade);
    struct contest game =
        scores->contest.on ? scores->contest : (struct contest){.table = results->table};
    struct phrase title = results->event == RUNNING_EVENT
                              ? phrase_of("%s", contest_title(&game, screen))
                          : game.name[0] ? phrase_of("%d: %s", results->event, game.name)
                                         : phrase_of(tr(screen, "Event %d"), results->event);
    struct page page = page_open(screen, title.text, HUE_PINK);
    struct phrase about =
        scores->count > 0 || scores->contest.on
            ? contest_game(arcade, &game, screen->language)
            : phrase_of("%s", tr(screen, results->loading ? "Loading" : "Missing or damaged"));
    if (results->event == RUNNING_EVENT) {
        page_text(&page, 1, HUE_GREEN, about.text);
    } else {
        draw_spinner(screen, page_top(&page, 1), about.text, true);
        page_hint(&page, tr(screen, "Left/right: other events"));
    }
    return page;
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    int rows = rows_of(arcade), first = first_score_row(arcade);
    int cursor = min_int(arcade->service.results.cursor, rows - 1);
    bool watches = chosen_score(arcade) && arcade->service.results.event != RUNNING_EVENT;
    struct page page = open_page(arcade, screen);
    page_note(&page, 1, prompt_hue(arcade),
              PROMPT(arcade, screen, watches ? "Press %s to watch" : "Press %s to choose"));
    struct list list = page_list(&page, rows, cursor);
    for (int i = list.first; i < list.end; i++) {
        const struct score *score = score_at(arcade, i - first);
        if (score)
            draw_ranked(screen, list_row(&list, i), i - first + 1, score, i == cursor);
        else
            draw_option(screen, list_row(&list, i),
                        tr(screen, i < first ? "Show the podium" : "Back"), i == cursor);
    }
}

const struct scene SCENE_RESULTS = {
    .name = "results",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .press = press,
    .tick = tick,
    .draw = draw,
};

/* What can be done about one player of the running contest. */

enum { ROW_WATCH, ROW_REMOVE_GAME, ROW_REMOVE_PLAYER, ROW_BACK, ROW_COUNT };

struct player_page {
    int cursor;
};
SCENE_STATE_FITS(struct player_page);

static void remove_game(struct arcade *arcade)
{
    scores_remove(&arcade->records.scores, arcade->service.results.chosen.sequence);
    arcade_save(arcade, RECORD_SCORES);
    results_open(arcade, RUNNING_EVENT);
}

static void remove_player(struct arcade *arcade)
{
    scores_remove_player(&arcade->records.scores, arcade->service.results.chosen.player);
    arcade_save(arcade, RECORD_SCORES);
    results_open(arcade, RUNNING_EVENT);
}

static void press_player(struct arcade *arcade, const struct input *input)
{
    struct player_page *state = scene_state(arcade);
    const struct score *score = &arcade->service.results.chosen;
    enum language language = arcade_language(arcade);
    state->cursor = wrap_int(state->cursor + input_dy(input), ROW_COUNT);
    if (!action_is_button(input->action))
        return;
    if (!input_accepts(input) || state->cursor == ROW_BACK)
        flow_send(arcade, FLOW_RESULTS);
    else if (state->cursor == ROW_WATCH)
        watch(arcade, score);
    else if (state->cursor == ROW_REMOVE_GAME)
        service_ask(arcade,
                    FORMAT(translate(language, "Remove the score of %d by %s, and its replay?"),
                           score->points, signature_of(score).text),
                    remove_game);
    else
        service_ask(
            arcade,
            FORMAT(translate(language, "Remove every game by %s?"), signature_of(score).text),
            remove_player);
}

static void draw_player(const struct arcade *arcade, struct screen *screen)
{
    static const char *const ROWS[ROW_COUNT] = {N_("Watch"), N_("Remove this game"),
                                                N_("Remove this player"), N_("Back")};
    const struct player_page *state = scene_state_const(arcade);
    const struct score *score = &arcade->service.results.chosen;
    struct page page = page_open(screen, signature_of(score).text, HUE_PINK);
    page_text(&page, 1, HUE_GREEN,
              TR_FORMAT(screen, "Best %d - games: %d", score->points, score->games));
    struct list list = page_list(&page, ROW_COUNT, state->cursor);
    for (int i = list.first; i < list.end; i++)
        draw_option(screen, page_narrow(&page, list_row(&list, i)), tr(screen, ROWS[i]),
                    i == state->cursor);
}

const struct scene SCENE_RANKED_PLAYER = {
    .name = "ranked_player",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .press = press_player,
    .draw = draw_player,
};
