/* Which scores are kept: the top ten of each table, for a bounded number of tables. */
#include <string.h>

#include "snake/records/scores.h"

struct kept_table {
    struct table_id id;
    uint32_t latest; /* sequence */
    int games, event_games;
};

struct kept_tables {
    int count;
    int variants[MODE_COUNT];           /* how many of each mode's tables have one */
    struct kept_table list[MAX_TABLES]; /* in the order of their ids */
};

/* Where that table is, or would go. */
static int place_of(const struct kept_tables *tables, struct table_id id)
{
    int low = 0, high = tables->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (table_id_compare(tables->list[middle].id, id) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static struct kept_table *find(struct kept_tables *tables, struct table_id id)
{
    int at = place_of(tables, id);
    return at < tables->count && table_id_compare(tables->list[at].id, id) == 0 ? &tables->list[at]
                                                                                : NULL;
}

static bool has_room(const struct kept_tables *tables, struct table_id id)
{
    int most = id.mode == MODE_DAILY    ? MAX_DAY_TABLES
               : id.mode == MODE_CUSTOM ? MAX_LEVEL_TABLES
                                        : 0;
    return id.variant == 0 || tables->variants[id.mode] < most;
}

/* Drops the stalest of the mode's tables, unless all have a later score than this. */
static bool make_room(struct kept_tables *tables, const struct score *score)
{
    struct kept_table *stalest = NULL, *end = tables->list + tables->count;
    for (struct kept_table *table = tables->list; table < end; table++)
        if (table->id.mode == score->mode && table->id.variant &&
            table->latest < (stalest ? stalest->latest : score->sequence))
            stalest = table;
    if (!stalest)
        return false;
    memmove(stalest, stalest + 1, (size_t)(end - stalest - 1) * sizeof *stalest);
    tables->count--;
    tables->variants[score->mode]--;
    return true;
}

static void note(struct kept_tables *tables, const struct score *score)
{
    struct table_id id = score_table_id(score);
    struct kept_table *table = find(tables, id);
    if (table && table->latest < score->sequence)
        table->latest = score->sequence;
    if (table || (!has_room(tables, id) && !make_room(tables, score)))
        return;
    int at = place_of(tables, id);
    memmove(&tables->list[at + 1], &tables->list[at], (size_t)(tables->count - at) * sizeof *table);
    tables->list[at] = (struct kept_table){.id = id, .latest = score->sequence};
    tables->count++;
    tables->variants[id.mode] += id.variant != 0;
}

static void choose_tables(struct kept_tables *tables, const struct scores *scores)
{
    tables->count = 0;
    memset(tables->variants, 0, sizeof tables->variants);
    for (int i = 0; i < scores->count; i++)
        note(tables, &scores->entries[i]);
}

/* Counts the next score, from the best down. Returns whether it is in a top ten. */
static bool rank(struct kept_tables *tables, const struct score *score)
{
    struct kept_table *table = find(tables, score_table_id(score));
    if (!table)
        return false;
    table->games += !score->apart;
    table->event_games += score->in_event;
    return (!score->apart && table->games <= TABLE_SIZE) ||
           (score->in_event && table->event_games <= TABLE_SIZE);
}

void scores_prune(struct scores *scores)
{
    struct kept_tables tables;
    int kept = 0, extra = 0;
    choose_tables(&tables, scores);
    for (int i = 0; i < scores->count; i++) {
        const struct score *score = &scores->entries[i];
        if (rank(&tables, score) || (score->in_event && extra++ < MAX_EVENT_SCORES))
            scores->entries[kept++] = *score;
    }
    scores->count = kept;
    scores_rank(scores);
}

bool scores_have_room(const struct scores *scores, struct table_id id)
{
    struct kept_tables tables;
    choose_tables(&tables, scores);
    return find(&tables, id) || has_room(&tables, id);
}

static uint32_t latest_in_event(const struct scores *scores)
{
    uint32_t latest = 0;
    for (int i = 0; i < scores->count; i++)
        if (scores->entries[i].in_event && scores->entries[i].sequence > latest)
            latest = scores->entries[i].sequence;
    return latest;
}

int scores_list_top(const struct scores *scores, uint32_t sequences[2 * MAX_TOP_SCORES])
{
    struct kept_tables tables;
    uint32_t latest = scores->contest.on ? latest_in_event(scores) : 0;
    int count = 0;
    choose_tables(&tables, scores);
    for (int i = 0; i < scores->count && count < 2 * MAX_TOP_SCORES; i++) {
        const struct score *score = &scores->entries[i];
        bool ranked = score->rank > 0 && score->rank <= MAX_RANKED_REPLAYS;
        bool being_signed = score->sequence == latest && !score->player[0];
        if ((rank(&tables, score) || ranked || being_signed) && !score->archived)
            sequences[count++] = score->sequence;
    }
    return count;
}
