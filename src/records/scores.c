#include "snake/records/scores.h"

#include <string.h>

static bool ranks_before(const struct score *a, const struct score *b)
{
    return a->points != b->points ? a->points > b->points : a->sequence < b->sequence;
}

void scores_init(struct scores *scores)
{
    scores->event = false;
    scores->contest = (struct contest){0};
    scores->players = 0;
    scores->event_changes = 0;
    scores->last_sequence = 0;
    scores->count = 0;
}

/* Returns its sequence. */
static uint32_t insert(struct scores *scores, struct score score)
{
    if (score.sequence > scores->last_sequence)
        scores->last_sequence = score.sequence;
    /* Should the count ever wrap, it passes over 0 and the numbers in use. */
    while (score.sequence == 0)
        if (!scores_find(scores, ++scores->last_sequence))
            score.sequence = scores->last_sequence;
    int at = scores->count++;
    for (; at > 0 && ranks_before(&score, &scores->entries[at - 1]); at--)
        scores->entries[at] = scores->entries[at - 1];
    scores->entries[at] = score;
    return score.sequence;
}

void scores_insert(struct scores *scores, struct score score)
{
    insert(scores, score);
    if (scores->count > MAX_SCORES)
        scores_prune(scores);
}

uint32_t scores_add(struct scores *scores, struct score score)
{
    uint32_t sequence = insert(scores, score);
    scores_prune(scores);
    return scores_find(scores, sequence) ? sequence : 0;
}

struct score *scores_find(struct scores *scores, uint32_t sequence)
{
    for (int i = 0; i < scores->count; i++)
        if (scores->entries[i].sequence == sequence)
            return &scores->entries[i];
    return NULL;
}

static bool competes(const struct score *score, struct table_id id, bool in_event)
{
    return score->mode == id.mode && score->speed == id.speed && score->variant == id.variant &&
           (in_event ? score->in_event : !score->apart);
}

static struct table table_of(const struct scores *scores, struct table_id id, bool in_event)
{
    struct table table = {0};
    for (int i = 0; i < scores->count && table.count < TABLE_SIZE; i++)
        if (competes(&scores->entries[i], id, in_event))
            table.entries[table.count++] = &scores->entries[i];
    return table;
}

struct table scores_table(const struct scores *scores, struct table_id id)
{
    return table_of(scores, id, false);
}

struct table scores_event_table(const struct scores *scores, struct table_id id)
{
    return table_of(scores, id, true);
}

const struct score *scores_next_table(const struct scores *scores, const struct table_id *from,
                                      int step)
{
    const struct score *next = NULL;
    for (int i = 0; i < scores->count; i++) {
        struct table_id id = score_table_id(&scores->entries[i]);
        if ((!from || step * table_id_compare(id, *from) > 0) &&
            (!next || step * table_id_compare(id, score_table_id(next)) < 0))
            next = &scores->entries[i];
    }
    return next;
}

struct standing scores_standing(const struct scores *scores, uint32_t sequence)
{
    const struct score *own = scores->entries, *end = own + scores->count;
    struct standing standing = {0};
    while (own < end && own->sequence != sequence)
        own++;
    for (const struct score *score = scores->entries; own < end && score < end; score++) {
        bool rival = competes(score, score_table_id(own), own->in_event);
        standing.of += rival;
        standing.rank += rival && score <= own;
    }
    return standing;
}

const char *scores_last_initials(const struct scores *scores, const char *refused)
{
    const struct score *last = NULL;
    for (const struct score *score = scores->entries; score < scores->entries + scores->count;
         score++)
        if ((!last || score->sequence > last->sequence) &&
            strcmp(score->initials, NO_INITIALS) != 0)
            last = score;
    return last && !initials_listed(last->initials, refused) ? last->initials : NULL;
}

int scores_event_games(const struct scores *scores)
{
    int games = 0;
    for (int i = 0; i < scores->count; i++)
        games += scores->entries[i].in_event;
    return games;
}

void scores_remove(struct scores *scores, uint32_t sequence)
{
    struct score *score = scores_find(scores, sequence);
    if (score)
        memmove(score, score + 1,
                (size_t)(&scores->entries[--scores->count] - score) * sizeof *score);
    scores_rank(scores);
}

void scores_set_event(struct scores *scores, bool running)
{
    scores->event = running;
    scores->contest = (struct contest){0};
    scores->event_changes++;
    for (struct score *score = scores->entries; score < scores->entries + scores->count; score++) {
        score->archived |= score->in_event;
        score->in_event = false;
        score->player[0] = '\0';
        score->rank = score->games = 0;
    }
    scores_prune(scores);
}

/* Among the first `count` entries. */
static int count_alike(const struct scores *scores, int count, const struct score *like)
{
    int alike = 0;
    for (const struct score *score = scores->entries; score < scores->entries + count; score++)
        alike += competes(score, score_table_id(like), false) && score->points == like->points &&
                 strcmp(score->initials, like->initials) == 0;
    return alike;
}

struct merge_result scores_merge(struct scores *scores, const struct scores *others)
{
    struct merge_result result = {0};
    /* The best come first, so none that was counted is pushed out by a later one. */
    for (int i = 0; i < others->count; i++) {
        struct score score = others->entries[i];
        uint32_t last_sequence = scores->last_sequence;
        score.sequence = 0;
        score.in_event = false;
        struct table table = scores_table(scores, score_table_id(&score));
        struct score tenth =
            table.count == TABLE_SIZE ? *table.entries[TABLE_SIZE - 1] : (struct score){0};
        if (count_alike(scores, scores->count, &score) > count_alike(others, i, &score)) {
            result.known++;
        } else if (scores_have_room(scores, score_table_id(&score)) && scores_add(scores, score)) {
            result.added++;
            if (tenth.sequence)
                result.displaced[result.displaced_count++] = tenth;
        } else {
            scores->last_sequence = last_sequence;
        }
    }
    return result;
}

int table_rank(const struct table *table, uint32_t sequence)
{
    for (int i = 0; i < table->count; i++)
        if (table->entries[i]->sequence == sequence)
            return i + 1;
    return 0;
}

int table_best(const struct table *table)
{
    return table->count ? table->entries[0]->points : 0;
}

const char INITIALS_ALPHABET[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";

bool initials_parse(struct span text, char initials[INITIALS + 1])
{
    if (text.length == 0 || text.length > INITIALS)
        return false;
    memcpy(initials, NO_INITIALS, INITIALS + 1);
    for (size_t i = 0; i < text.length; i++) {
        char letter = text.at[i];
        initials[i] = (char)(letter == ' ' ? '-' : letter_capital(letter));
        if (!letter || !strchr(INITIALS_ALPHABET, initials[i]))
            return false;
    }
    return true;
}

/* Takes the next entry off a list. Empty when none is left. */
static struct span next_entry(struct span *list)
{
    static const char *const SEPARATORS[] = {" ", "\t", "\u00a0", ",", ";",  "/", "|",
                                             "[", "]",  "(",      ")", "\"", "'", "“",
                                             "”", "„",  "‘",      "’", "«",  "»"};
    struct span entry = {list->at, 0};
    while (list->length > 0) {
        bool parts = false;
        for (int i = 0; i < COUNT_OF(SEPARATORS); i++)
            parts |= span_starts_with(*list, SEPARATORS[i]);
        if (parts && entry.length > 0)
            break;
        size_t length = span_character(list).length;
        entry = parts ? (struct span){list->at, 0} : (struct span){entry.at, entry.length + length};
    }
    return entry;
}

bool initials_listed(const char *initials, const char *list)
{
    char listed[INITIALS + 1];
    for (struct span rest = span_of(list), entry; (entry = next_entry(&rest)).length > 0;)
        if (initials_parse(entry, listed) && strcmp(listed, initials) == 0)
            return true;
    return false;
}

bool player_listed(const char *player, const char *list)
{
    char listed[PLAYER_LENGTH + 1];
    for (struct span rest = span_of(list), entry; (entry = next_entry(&rest)).length > 0;)
        if (player_parse(entry, listed) &&
            strncmp(player, listed, entry.length + (entry.length < INITIALS)) == 0)
            return !player_is_ticket(player);
    return false;
}

struct span initials_first_misfit(struct span list)
{
    char listed[INITIALS + 1];
    struct span entry;
    do
        entry = next_entry(&list);
    while (initials_parse(entry, listed));
    return entry;
}

void initials_tidy_list(struct span list, struct buffer *out)
{
    const char *gap = list.at;
    for (struct span entry; (entry = next_entry(&list)).length > 0; gap = list.at) {
        struct span between = {gap, (size_t)(entry.at - gap)};
        bool usual = span_is(between, ",") || span_is(between, ", ");
        if (out->length > 0)
            buffer_add(out, usual ? between : span_of(" "));
        buffer_add(out, entry);
    }
}
