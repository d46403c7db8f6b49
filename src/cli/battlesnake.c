#include "battlesnake.h"

/* Nobody starves here, and a hazard kills at once. */
enum { FULL_HEALTH = 100 };

static const char *const MOVES[DIRECTION_COUNT] = {"up", "right", "down", "left"};

static json_object *point_json(const struct game *game, struct point at)
{
    json_object *object = json_object_new_object();
    json_set_int(object, "x", at.column);
    json_set_int(object, "y", game->board.rows - 1 - at.row);
    return object;
}

static json_object *snake_json(const struct battlesnake_game *about, const struct game *game,
                               int player)
{
    const struct snake *snake = &game->snakes[player];
    json_object *object = json_object_new_object();
    char id[32];
    snprintf(id, sizeof id, "snake-%d", player + 1);
    json_set_text(object, "id", id);
    json_set_text(object, "name", about->names[player]);
    json_set_int(object, "health", FULL_HEALTH);
    json_object *body = json_set(object, "body", json_object_new_array());
    for (int i = 0; i < snake->length; i++)
        json_append(body, point_json(game, snake_part(snake, i)));
    json_set(object, "head", point_json(game, snake_head(snake)));
    json_set_int(object, "length", snake->length);
    json_set_text(object, "latency", "0");
    json_set_text(object, "shout", "");
    json_set_text(object, "squad", "");
    json_object *looks = json_set(object, "customizations", json_object_new_object());
    json_set_text(looks, "color", "#888888");
    json_set_text(looks, "head", "default");
    json_set_text(looks, "tail", "default");
    return object;
}

/* Gates and bridges are solid, but a head passes them. */
static bool is_hazard(const struct game *game, struct point at)
{
    enum square_kind kind = board_kind(&game->board, at);
    enum ground ground = board_ground(&game->board, at);
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        if (entity_is_present(entity) && entity->kind != ENTITY_BOX &&
            entity_covers(entity, entity->at, at))
            return true;
    }
    return (square_is_solid(kind) && kind != SQUARE_GATE && !square_has(kind, TRAIT_UNDERPASS)) ||
           ground == GROUND_MINE || ground_vent_state(ground, game->steps + 1) == VENT_ERUPTING;
}

static json_object *board_json(const struct battlesnake_game *about, const struct game *game)
{
    const struct board *board = &game->board;
    json_object *object = json_object_new_object();
    json_set_int(object, "width", board->columns);
    json_set_int(object, "height", board->rows);
    json_object *food = json_set(object, "food", json_object_new_array());
    json_object *hazards = json_set(object, "hazards", json_object_new_array());
    for (int i = 0; i < board->rows * board->columns; i++) {
        struct point at = board_point(board, i);
        if (square_has(board_kind(board, at), TRAIT_FRUIT))
            json_append(food, point_json(game, at));
        if (is_hazard(game, at))
            json_append(hazards, point_json(game, at));
    }
    json_object *snakes = json_set(object, "snakes", json_object_new_array());
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].fate == FATE_ALIVE)
            json_append(snakes, snake_json(about, game, i));
    return object;
}

static json_object *game_json(const struct battlesnake_game *about, const struct game *game)
{
    json_object *object = json_object_new_object();
    char id[32];
    snprintf(id, sizeof id, "game-%d", about->number);
    json_set_text(object, "id", id);
    json_object *ruleset = json_set(object, "ruleset", json_object_new_object());
    json_set_text(ruleset, "name", game->rules.edges == EDGES_WRAP ? "wrapped" : "standard");
    json_set_text(ruleset, "version", "1");
    json_object *settings = json_set(ruleset, "settings", json_object_new_object());
    json_set_int(settings, "foodSpawnChance", 0);
    json_set_int(settings, "minimumFood", game->rules.spawn ? game->rules.apples : 0);
    json_set_int(settings, "hazardDamagePerTurn", FULL_HEALTH);
    json_set_text(object, "map", "standard");
    json_set_int(object, "timeout", about->timeout);
    json_set_text(object, "source", "custom");
    return object;
}

json_object *battlesnake_request(const struct battlesnake_game *about, const struct game *game)
{
    json_object *object = json_object_new_object();
    json_set(object, "game", game_json(about, game));
    json_set_int(object, "turn", game->steps);
    json_set(object, "board", board_json(about, game));
    json_set(object, "you", snake_json(about, game, about->player));
    return object;
}

bool battlesnake_parse_move(struct span line, enum direction *direction)
{
    json_tokener *tokener = json_tokener_new();
    if (!tokener)
        return false;
    json_tokener_set_flags(tokener, JSON_TOKENER_STRICT);
    json_object *answer = json_tokener_parse_ex(tokener, line.at, (int)line.length), *move = NULL;
    bool whole = json_tokener_get_parse_end(tokener) == line.length, found = false;
    json_tokener_free(tokener);
    if (whole && json_object_object_get_ex(answer, "move", &move) &&
        json_object_is_type(move, json_type_string)) {
        struct span name = {json_object_get_string(move), (size_t)json_object_get_string_len(move)};
        for (enum direction way = UP; way < DIRECTION_COUNT && !found; way++) {
            found = span_is(name, MOVES[way]);
            *direction = way;
        }
    }
    json_object_put(answer);
    return found;
}
