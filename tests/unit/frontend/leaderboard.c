/* The game's side of the leaderboard page: what it publishes, its address, and its QR code. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <net/if.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snake/frontend/leaderboard.h"
#include "snake/leaderboard/address.h"
#include "snake/leaderboard/folder.h"
#include "snake/os/json.h"
#include "snake/render/png.h"
#include "snake/store/change.h"
#include "support/check.h"
#include "support/leaderboard_tour.h"
#include "support/rig.h"

#define SCORES "page/" SCORES_FILE
#define MARKUP "<img src=x onerror=\"a\\\">"

static struct phrase scratch;
static struct session *session;
static struct leaderboard leaderboard;
static json_object *document;

static int set_up(void **state __attribute__((unused)))
{
    scratch = phrase_of("/tmp/snake-leaderboard-XXXXXX");
    leaderboard = (struct leaderboard){.folder = "page"};
    if (!mkdtemp(scratch.text) || chdir(scratch.text) < 0)
        return -1;
    return session_open(&session, &(struct session_options){"state", .config = "/dev/null"});
}

static int tear_down(void **state __attribute__((unused)))
{
    json_object_put(document);
    document = NULL;
    return session_close(session) || system(FORMAT("rm -r %s", scratch.text)); /* NOLINT(cert-*) */
}

static void pass(int ticks)
{
    while (ticks-- > 0) {
        session_advance(session, 1);
        leaderboard_follow(&leaderboard, session);
    }
}

static void change(const char *line)
{
    struct phrase said;
    struct buffer buffer = BUFFER_OF(said.text);
    assert_true(session_change(session, span_of(line), &buffer));
    pass(1);
}

static void set(enum setting_id id, const char *text)
{
    struct phrase line;
    struct buffer buffer = BUFFER_OF(line.text);
    change_write_setting(id, text, &buffer);
    change(line.text);
}

static void add_game(enum mode_id mode, const char *player, int points)
{
    struct scores *scores = &session->records->scores;
    struct score score = {.mode = mode, SPEED_NORMAL, points, .in_event = scores->event};
    assert_true(initials_parse(span_first(span_of(player), INITIALS), score.initials));
    uint32_t sequence = scores_add(scores, score);
    if (scores->contest.on)
        scores_sign(scores, sequence, player);
    arcade_save(session->arcade, RECORD_SCORES);
    pass(1);
}

/* By a JSON pointer; "" if there is no such value. */
static const char *published(const char *pointer)
{
    json_object *value;
    json_object_put(document);
    assert_non_null(document = json_object_from_file(SCORES));
    return json_pointer_get(document, pointer, &value) == 0 ? json_object_get_string(value) : "";
}

TEST(nothing_is_published_until_the_owner_asks_nor_after)
{
    add_game(MODE_CLASSIC, "ASP", 50);
    assert_int_equal(access("page", F_OK), -1);
    set(SETTING_WEB_PAGE, "on");
    assert_string_equal(published("/tables/0/entries/0/name"), "ASP");
    int folder = open("page", O_RDONLY);
    assert_int_equal(leaderboard_port(folder), 8080);
    set(SETTING_WEB_PORT, "9000");
    assert_int_equal(leaderboard_port(folder), 9000);
    close(folder);
    set(SETTING_WEB_PAGE, "off");
    assert_int_equal(rmdir("page"), 0);
    set(SETTING_WEB_PAGE, "on");
    assert_string_equal(published("/kind"), "all-time");
}

TEST(only_a_trusted_owner_can_turn_it_on)
{
    struct arcade *arcade = session->arcade;
    rig_init(arcade, 1);
    rig_service(arcade, "Event > Live scores");
    arcade->service.trusted = false;
    rig_type(arcade, "cR");
    assert_false(arcade_setting(arcade, SETTING_WEB_PAGE));
    arcade->service.trusted = true;
    rig_type(arcade, "c");
    pass(1);
    assert_string_equal(published("/kind"), "all-time");
}

TEST(a_played_game_is_published_and_a_secret_never)
{
    struct stat before, after;
    set(SETTING_WEB_PAGE, "on");
    set(SETTING_MINIMUM, "0");
    assert_int_equal(link(SCORES, "first"), 0);
    set(SETTING_CODE, "UUDDLR");
    set(SETTING_COINS, "0");
    assert_int_equal(stat("first", &before) | stat(SCORES, &after), 0);
    assert_int_equal(before.st_ino, after.st_ino);

    rig_plug_pad(session->arcade, 0, "usb-1");
    rig_start(session->arcade, MODE_CLASSIC);
    rig_eat(session->arcade, 2);
    rig_wait_out_round(session->arcade);
    pass(1);
    assert_string_equal(published("/tables/0/title"), "Classic - Normal");
    assert_string_equal(published("/tables/0/entries/0/score"),
                        FORMAT("%d", arcade_score(session->arcade)));
}

TEST(an_event_has_its_own_tables_in_the_cabinets_language)
{
    set(SETTING_WEB_PAGE, "on");
    set(SETTING_LANGUAGE, "de");
    add_game(MODE_CLASSIC, "OLD", 900);
    change("event on");
    assert_string_equal(published("/tables/0/id"), "none");
    add_game(MODE_KIDS, "KID", 70);
    add_game(MODE_CLASSIC, "NEW", 50);
    assert_string_equal(published("/title"), translate(LANGUAGE_GERMAN, "This event"));
    assert_string_equal(published("/tables/0/entries/0/name"), "NEW");
    assert_string_equal(published("/tables/1"), "");
}

TEST(a_contest_has_one_ranking_and_then_a_podium)
{
    struct contest *contest = &session->records->scores.contest;
    set(SETTING_WEB_PAGE, "on");
    change("event on");
    *contest = contest_default();
    contest->seeded = true;
    contest->seed = 987654321;
    assert_true(contest_set_name(contest, span_of(MARKUP)));
    add_game(MODE_ARCADE, "ANNA", 500);
    add_game(MODE_ARCADE, "007", 700);
    add_game(MODE_ARCADE, "ANNA", 900);
    assert_string_equal(published("/title"), MARKUP);
    assert_null(strstr(published(""), "987654321"));
    assert_string_equal(published("/tables/0/entries/0/score"), "900");
    assert_string_equal(published("/tables/0/entries/1/name"), "#007");
    assert_string_equal(published("/tables/0/entries/2"), "");

    change("event off");
    assert_string_equal(published("/tables/0/id"), "podium");
    assert_string_equal(published("/tables/0/title"), MARKUP);
    assert_string_equal(published("/tables/0/entries/0/name"), "ANNA");
    change("event on");
    assert_string_equal(published("/tables/0/id"), "none");
}

TEST(a_folder_that_cannot_be_written_is_tried_again)
{
    close(creat("page", 0600));
    set(SETTING_WEB_PAGE, "on");
    assert_int_equal(unlink("page"), 0);
    pass(SECONDS(1));
    assert_string_equal(published("/version"), "1");
}

TEST(no_address_is_shown_unless_the_server_listens)
{
    set(SETTING_WEB_PAGE, "on");
    pass(SECONDS(1));
    assert_int_equal(session->arcade->web_address.state, WEB_NO_SERVER);
    int folder = open("page", O_RDONLY);
    assert_int_equal(leaderboard_mark_served(folder), 0);
    pass(SECONDS(1));
    assert_int_not_equal(session->arcade->web_address.state, WEB_NO_SERVER);
    assert_string_equal(published("/address"), session->arcade->web_address.text);
    close(folder);
    pass(SECONDS(1));
    assert_false(rig_await(session->arcade, "attract_qr_code", SECONDS(30)));
}

TEST(the_address_is_the_one_that_a_phone_can_reach)
{
    enum { LIVE = IFF_UP | IFF_RUNNING, LAN = LIVE | IFF_BROADCAST };
    static const struct {
        const char *address;
        unsigned flags;
        const char *chosen; /* among this one and those above */
    } ROWS[] = {
        {"127.0.0.1", LIVE | IFF_LOOPBACK, ""},
        {"172.17.0.1", IFF_UP | IFF_BROADCAST, ""},
        {"10.8.0.2", LIVE | IFF_POINTOPOINT, "http://10.8.0.2:28080"},
        {"169.254.3.4", LAN, "http://169.254.3.4:28080"},
        {"192.168.100.200", LAN, "http://192.168.100.200:28080"},
        {"192.168.1.9", LAN, "http://192.168.100.200:28080"},
    };
    struct sockaddr_in addresses[COUNT_OF(ROWS)];
    struct ifaddrs interfaces[COUNT_OF(ROWS) + 1] = {{.ifa_flags = LAN}};
    struct web_address found;
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        addresses[i] = (struct sockaddr_in){AF_INET, .sin_addr = {inet_addr(ROWS[i].address)}};
        interfaces[i].ifa_next = &interfaces[i + 1];
        interfaces[i + 1] = (struct ifaddrs){.ifa_flags = ROWS[i].flags,
                                             .ifa_addr = (struct sockaddr *)&addresses[i]};
        found = web_address_among(interfaces, 28080);
        assert_string_equal(found.text, ROWS[i].chosen);
        assert_int_equal(found.state, ROWS[i].chosen[0] ? WEB_SERVED : WEB_NO_NETWORK);
    }
    assert_memory_equal(found.qr, TOUR_WEB_ADDRESS.qr, sizeof found.qr);
}

static void assert_readable(int width, int height, struct view view)
{
    struct phrase decoded = {""};
    struct picture *picture = picture_open(width, height, &view);
    arcade_draw(session->arcade, &picture->screen);
    assert_int_equal(picture_save(picture, "qr.png"), 0);
    picture_close(picture);
    FILE *reader = popen("zbarimg --nodbus -q --raw --oneshot qr.png", "r"); /* NOLINT(cert-*) */
    (void)!fgets(decoded.text, sizeof decoded.text, reader);
    pclose(reader);
    if (strcmp(decoded.text, TOUR_WEB_ADDRESS.text) != 0)
        fail_msg("at %dx%d, zbarimg of zbar-tools read '%s'", width, height, decoded.text);
}

TEST(a_reader_decodes_the_qr_code_from_the_picture)
{
    rig_init(session->arcade, 1);
    tour_attract_qr_code(session->arcade);
    assert_readable(320, 240, (struct view){0});
    assert_readable(720, 576, (struct view){.guess_aspect = true, .margin_x = 5, .margin_y = 5});
    assert_readable(640, 480, (struct view){.turns = 1});
    rig_set(session->arcade, SETTING_DIM_AFTER, "1");
    session->arcade->controls.unattended = SECONDS(60);
    assert_readable(320, 240, (struct view){0});
    rig_init(session->arcade, 1);
    tour_open_qr_code(session->arcade);
    assert_readable(320, 240, (struct view){0});
}

#define IN_A_SESSION(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_SESSION(nothing_is_published_until_the_owner_asks_nor_after),
        IN_A_SESSION(only_a_trusted_owner_can_turn_it_on),
        IN_A_SESSION(a_played_game_is_published_and_a_secret_never),
        IN_A_SESSION(an_event_has_its_own_tables_in_the_cabinets_language),
        IN_A_SESSION(a_contest_has_one_ranking_and_then_a_podium),
        IN_A_SESSION(a_folder_that_cannot_be_written_is_tried_again),
        IN_A_SESSION(no_address_is_shown_unless_the_server_listens),
        cmocka_unit_test(the_address_is_the_one_that_a_phone_can_reach),
        IN_A_SESSION(a_reader_decodes_the_qr_code_from_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
