/* The game's side of the leaderboard page without a screen, for the browser's tests:
 * publisher STATE CONFIG FOLDER
 * A line of input is "game NAME POINTS" or a change of store/change.h. Each is answered by "ok". */
#include <stdlib.h>
#include <string.h>

#include "snake/frontend/leaderboard.h"

static bool add_game(struct session *session, struct span rest)
{
    struct scores *scores = &session->records->scores;
    struct score score = {.mode = MODE_ARCADE, .speed = SPEED_NORMAL, .in_event = scores->event};
    struct span name = span_word(&rest);
    char player[PLAYER_LENGTH + 1];
    if (!player_parse(name, player) ||
        !initials_parse(span_first(name, INITIALS), score.initials) ||
        !span_to_int(span_word(&rest), 1, INT32_MAX, &score.points))
        return false;
    score.length = 4 + score.points / 300;
    if (scores->contest.on)
        score.apart = contest_is_apart(&scores->contest);
    uint32_t sequence = scores_add(scores, score);
    if (scores->contest.on)
        scores_sign(scores, sequence, player);
    session->pending.saves |= 1U << RECORD_SCORES;
    session_settle(session);
    return true;
}

static bool obey(struct session *session, struct span line)
{
    static char memory[PATH_MAX + 200];
    struct buffer said = BUFFER_OF(memory);
    struct span rest = line;
    return span_is(span_word(&rest), "game") ? add_game(session, rest)
                                             : session_change(session, line, &said);
}

int main(int argc, char **argv)
{
    struct session *session;
    if (argc != 4 ||
        session_open(&session, &(struct session_options){.state = argv[1], .config = argv[2]}) < 0)
        return EXIT_FAILURE;
    struct leaderboard leaderboard = {.folder = argv[3]};
    for (char line[400]; fgets(line, sizeof line, stdin);) {
        bool known = obey(session, (struct span){line, strcspn(line, "\n")});
        for (int tick = 0; tick < SECONDS(1); tick++)
            leaderboard_follow(&leaderboard, session);
        puts(known ? "ok" : "unknown");
        fflush(stdout);
    }
    return session_close(session) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
