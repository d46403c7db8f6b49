#include "ranking.h"

enum { MOST_ROWS = 32, LONGEST_LEVEL_NAME = 16 };

const char *contest_title(const struct contest *contest, const struct screen *screen)
{
    return contest->name[0] ? contest->name : tr(screen, "Contest");
}

struct phrase contest_game(const struct arcade *arcade, const struct contest *contest,
                           enum language language)
{
    struct table_id id = contest->table;
    const char *level = id.variant ? custom_levels_name(&arcade->custom_levels, id.variant) : NULL;
    const char *game = level ? level : translate(language, MODES[id.mode].label);
    struct phrase phrase;
    struct buffer text = BUFFER_OF(phrase.text);
    buffer_print(&text, "%.*s - %s", CUT_TO(LONGEST_LEVEL_NAME, game),
                 translate(language, SPEEDS[id.speed].label));
    if (contest->seconds)
        buffer_print(&text, " - %d:%02d", contest->seconds / 60, contest->seconds % 60);
    return phrase;
}

struct phrase player_label(const char *player)
{
    return phrase_of("%s%s", player_is_ticket(player) ? "#" : "", player);
}

struct phrase signature_of(const struct score *score)
{
    return score->player[0] ? player_label(score->player) : phrase_of("%s", score->initials);
}

enum hue rank_hue(int rank)
{
    static const enum hue MEDALS[] = {HUE_YELLOW, HUE_WHITE, HUE_ORANGE};
    return rank <= COUNT_OF(MEDALS) ? MEDALS[rank - 1] : HUE_CYAN;
}

void draw_ranked(struct screen *screen, struct rect row, int rank, const struct score *score,
                 bool lit)
{
    enum hue hue = score ? rank_hue(rank) : HUE_SLATE;
    if (rank % 2 && !lit && !is_terminal(screen))
        draw_pill(screen, row, COLOUR_OUTLINE);
    draw_row(screen, row, lit);
    if (score && rank == 1 && !lit)
        screen_sprite(screen, icon_box(screen, rect_columns(row, 1, 9)), SPRITE_CROWN, 0,
                      HUE_YELLOW);
    draw_label(screen, rect_columns(row, 8, 20), ALIGN_RIGHT, hue, FORMAT("%d", rank));
    draw_label(screen, rect_columns(row, 25, 69), ALIGN_LEFT, hue,
               score ? signature_of(score).text : "...");
    if (score)
        draw_label(screen, rect_columns(row, 69, 96), ALIGN_RIGHT, hue,
                   FORMAT("%d", score->points));
}

void draw_ranking(struct page *page, const struct scores *scores, int middle, int lit)
{
    const struct score *bests[MOST_ROWS];
    int places = min_int(TABLE_SIZE, page->room.height / page->line);
    struct list list = page_rows(page, max_int(scores->players, places), middle - 1);
    int count = scores_ranking(scores, list.first + 1, MOST_ROWS, bests);
    for (int i = list.first; i < list.end; i++)
        draw_ranked(page->screen, list_row(&list, i), i + 1,
                    i - list.first < count ? bests[i - list.first] : NULL, i + 1 == lit);
}
