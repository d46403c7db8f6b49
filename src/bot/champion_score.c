/* Champion first races for food, since the longer snake wins every square that both can reach.
 * Once it leads, it uses that to take the other's room away. */
#include "champion_score.h"

#include "champion_territory.h"

/* Tuned by play against Rival and against other programs. */
enum {
    LEAST_BOARD = 400,  /* all of it, as territory, while the snakes are short */
    MOST_BOARD = 2400,  /* once they cover a third of it, or Champion has a safe lead */
    WORTH_ELBOW = 6000, /* divided by the cells that a snake has, as a few matter most */
    ELBOW_CELLS = 6,    /* added to those */
    WORTH_LEAD = 1200,  /* the most that being longer can bring */
    HALF_LEAD = 36,     /* the lead that brings half of that, in twelfths of a square */
    WORTH_LENGTH = 4,   /* each twelfth, beside that */
    WORTH_FOOD = 90,
    WORTH_HASTE = 40,
    WORTH_TRAP = 3000,
    WORTH_ROOM = 40,   /* each move that a trapped snake has left */
    WORTH_WAIT = 1000, /* being shut in until a tail leaves, with no move to spare */
    WORTH_DRAW = -1500,
    LEADERS_CAUTION = 2,
};

enum {
    SAFE_LEAD = 4,    /* in squares */
    PATIENCE = 12,    /* steps without an apple, after which it grows hungry */
    MOST_HUNGER = 48, /* steps after that, over which it does so */
    STALEMATE = 200,  /* steps without an apple, by which it has ceased to fear a draw */
    DETOUR = 8,       /* steps that are added to the way to food that the opponent is nearer to */
};

/* Hunger keeps two snakes from circling the middle for ever, each unwilling to leave it. */
void score_set_weights(struct model *model, const struct position *root, int steps_unfed)
{
    int own = root->snakes[SELF].length, other = root->snakes[OPPONENT].length;
    int area = max_int(model->area, 1), hunger = clamp_int(steps_unfed - PATIENCE, 0, MOST_HUNGER);
    bool leads = own >= other + SAFE_LEAD && !model->longest_wins && !root->opponent_rests;
    int board = LEAST_BOARD + 3 * (MOST_BOARD - LEAST_BOARD) * (own + other) / area;
    board = leads ? MOST_BOARD : min_int(board, MOST_BOARD);
    model->weights = (struct weights){
        .board = board * PATIENCE / (PATIENCE + hunger),
        .food = WORTH_FOOD,
        .haste = WORTH_HASTE + hunger,
        .length = model->longest_wins ? 3 * WORTH_LENGTH : WORTH_LENGTH,
        .draw = WORTH_DRAW * max_int(STALEMATE - steps_unfed, 0) / STALEMATE,
    };
    /* Against the clock, length is all that counts. */
    if (model->longest_wins) {
        model->weights.board = LEAST_BOARD;
        model->weights.haste += 2 * WORTH_HASTE;
    }
    /* More length would only be in its way. */
    if (leads && 3 * own > area && steps_unfed < STALEMATE)
        model->weights = (struct weights){.board = MOST_BOARD, .draw = WORTH_DRAW};
    model->weights.caution = leads ? LEADERS_CAUTION : 1;
}

/* How near a snake is to having no move. */
static int danger_of(const struct position *position, const struct claim *claim)
{
    int danger = WORTH_ELBOW / (claim->cells + claim->trail + ELBOW_CELLS);
    if (claim->trapped)
        return danger +
               max_int(WORTH_TRAP - WORTH_ROOM * (position->ply + claim->room), WORTH_WAIT);
    return claim->room < 0 ? danger : danger + WORTH_WAIT * 4 / (max_int(claim->spare, 0) + 4);
}

static int worth_of(const struct model *model, const struct claim *claim)
{
    return model->weights.board * (claim->cells + claim->trail) / max_int(model->area, 1) +
           claim->urgency * model->weights.food / 256;
}

/* In twelfths of a square. Food in its territory counts for a quarter. */
static int prospective_length(const struct position_snake *snake, const struct claim *claim)
{
    return 12 * (snake->length + snake->growing) + 4 * snake->thirds + claim->food;
}

/* From the start of the search. */
static int steps_to_meal(const struct model *model, const struct position *position,
                         const struct claim *claim)
{
    if (position->fed_at)
        return position->fed_at;
    int any = model->food_distances[position_head(model, position, SELF)] + DETOUR;
    return position->ply + (claim->meal ? min_int(claim->meal, any) : any);
}

int score_position(const struct model *model, const struct position *position, int *work)
{
    struct territory territory;
    territory_divide(&territory, model, position, work);
    const struct claim *own = &territory.claims[SELF], *other = &territory.claims[OPPONENT];
    int lead = prospective_length(&position->snakes[SELF], own) -
               prospective_length(&position->snakes[OPPONENT], other);
    int score = position->earned + worth_of(model, own) -
                model->weights.caution * danger_of(position, own) +
                model->weights.haste * (2 * DETOUR - steps_to_meal(model, position, own)) +
                model->weights.length * lead +
                WORTH_LEAD * lead / (max_int(lead, -lead) + HALF_LEAD);
    if (!position->opponent_rests || model->bystanders)
        score += danger_of(position, other) - worth_of(model, other);
    return clamp_int(score, -SCORE_DECIDED, SCORE_DECIDED);
}
