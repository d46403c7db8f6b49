/* The pictures of the Arcade mode's pieces, each by itself. */
#include "render/art/art.h"

#include <stdlib.h>

#include "support/check.h"

enum { BOX = 48, MARGIN = BOX / 2, SIZE = BOX + 2 * MARGIN, ENEMY_VARIANTS = 64 };

static void (*const DRAWINGS[SPRITE_COUNT])(const struct art *art) = {
#define SPRITE(id, name, ...) art_##name,
#include "snake/screen/sprite_table.def"
#undef SPRITE
};

static const enum sprite ENEMIES[] = {SPRITE_BEETLE, SPRITE_SCORPION, SPRITE_PENGUIN,
                                      SPRITE_SALAMANDER, SPRITE_DRONE};

static const enum sprite PIECES[] = {
    SPRITE_APPLE,      SPRITE_POISON,   SPRITE_GATE,   SPRITE_SKIN,      SPRITE_GOLD_STAR,
    SPRITE_BERRY,      SPRITE_BOX,      SPRITE_STATUE, SPRITE_FLAME,     SPRITE_BRIDGE,
    SPRITE_SHIELD,     SPRITE_MAGNET,   SPRITE_DRILL,  SPRITE_CHILLI,    SPRITE_SNOWFLAKE,
    SPRITE_ICE,        SPRITE_ONE_WAY,  SPRITE_VENT,   SPRITE_MINE_HINT, SPRITE_MINE,
    SPRITE_BEETLE,     SPRITE_SCORPION, SPRITE_DRONE,  SPRITE_HOOP,      SPRITE_PENGUIN,
    SPRITE_SALAMANDER, SPRITE_SCISSORS, SPRITE_SPIRIT, SPRITE_EGG,       SPRITE_LANDING,
    SPRITE_BELL,       SPRITE_TEAM,     SPRITE_LEADER,
};

struct picture {
    uint32_t pixels[SIZE * SIZE];
};

static struct picture one, other;

/* With room around it, so that nothing is cut off. */
static void draw(struct picture *picture, enum sprite sprite, int variant)
{
    *picture = (struct picture){0};
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)picture->pixels, CAIRO_FORMAT_ARGB32, SIZE, SIZE, SIZE * 4);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, MARGIN, MARGIN);
    cairo_scale(cr, BOX, BOX);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    DRAWINGS[sprite](&(struct art){.cr = cr, .variant = variant, .aspect = 1, .pixel = 1.0 / BOX});
    assert_int_equal(cairo_status(cr), CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

/* On a middle grey. */
static int grey_of(uint32_t pixel)
{
    uint32_t own = (2 * (pixel >> 16 & 255) + 5 * (pixel >> 8 & 255) + (pixel & 255)) / 8;
    return (int)(own + (255 - (pixel >> 24)) / 2);
}

/* As a percentage of the box. */
static int difference_in_grey(void)
{
    int count = 0;
    for (int i = 0; i < SIZE * SIZE; i++)
        count += abs(grey_of(one.pixels[i]) - grey_of(other.pixels[i])) > 32;
    return 100 * count / (BOX * BOX);
}

static void assert_whole(enum sprite sprite, int variant)
{
    int reach = BOX / 2 + BOX * SPRITES[sprite].overhang / 16;
    draw(&one, sprite, variant);
    for (int i = 0; i < SIZE * SIZE; i++) {
        int across = abs(2 * (i % SIZE) + 1 - SIZE) / 2, down = abs(2 * (i / SIZE) + 1 - SIZE) / 2;
        if (max_int(across, down) >= reach && one.pixels[i] >> 24 > 127)
            fail_msg("sprite %d, variant %d, is cut at %d,%d", sprite, variant, i % SIZE, i / SIZE);
    }
}

TEST(no_piece_is_cut_off_by_its_overhang)
{
    for (int i = 0; i < COUNT_OF(PIECES); i++)
        for (int variant = 0; variant < ITEM_FRAMES && PIECES[i] != SPRITE_ICE; variant++)
            assert_whole(PIECES[i], variant);
    for (int i = 0; i < COUNT_OF(ENEMIES); i++)
        for (int variant = 0; variant < ENEMY_VARIANTS; variant += DIRECTION_COUNT)
            assert_whole(ENEMIES[i], variant);
}

TEST(no_two_pieces_are_alike_in_grey)
{
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        draw(&one, PIECES[i], 0);
        for (int earlier = 0; earlier < i; earlier++) {
            draw(&other, PIECES[earlier], 0);
            if (difference_in_grey() < 20)
                fail_msg("sprites %d and %d differ in %d%%", PIECES[i], PIECES[earlier],
                         difference_in_grey());
        }
    }
}

static void assert_differs(enum sprite enemy, int variant, int percent)
{
    draw(&other, enemy, variant);
    if (difference_in_grey() < percent)
        fail_msg("sprite %d, variant %d, differs in %d%%", enemy, variant, difference_in_grey());
}

TEST(an_enemy_s_heading_mood_and_gait_show_in_grey)
{
    for (int i = 0; i < 2 * COUNT_OF(ENEMIES); i++) {
        enum sprite enemy = ENEMIES[i / 2];
        bool boss = i % 2;
        draw(&one, enemy, enemy_variant(UP, 0, MOOD_CALM, boss));
        for (enum direction heading = RIGHT; heading < DIRECTION_COUNT; heading++)
            assert_differs(enemy, enemy_variant(heading, 0, MOOD_CALM, boss), 25);
        assert_differs(enemy, enemy_variant(UP, 0, MOOD_ANGRY, boss), 10);
        assert_differs(enemy, enemy_variant(UP, 0, MOOD_STUNNED, boss), 15);
        assert_differs(enemy, enemy_variant(UP, 1, MOOD_CALM, boss), 1);
    }
}

TEST(whose_spirit_egg_or_bell_it_is_shows_in_grey)
{
    static const enum sprite OWNED[] = {SPRITE_SPIRIT, SPRITE_EGG, SPRITE_BELL, SPRITE_PORTRAIT};
    for (int i = 0; i < COUNT_OF(OWNED); i++) {
        for (int player = 1; player < MAX_PLAYERS; player++) {
            draw(&one, OWNED[i], owned_variant(player, 0));
            for (int earlier = 0; earlier < player; earlier++)
                assert_differs(OWNED[i], owned_variant(earlier, 0), 5);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_piece_is_cut_off_by_its_overhang),
        cmocka_unit_test(no_two_pieces_are_alike_in_grey),
        cmocka_unit_test(whose_spirit_egg_or_bell_it_is_shows_in_grey),
        cmocka_unit_test(an_enemy_s_heading_mood_and_gait_show_in_grey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
