/* Each world's enemy, and its boss: the same creature with armour and a crown. */
#include "creature.h"

enum { IVORY = 0xffe8b8 };

static void beetle_legs(const struct creature *beetle)
{
    for (int leg = -1; leg <= 1; leg++) {
        double y = -0.15 + 0.17 * leg, swing = 0.025 * beetle->stride * (leg ? 1 : -1);
        POLYLINE(beetle->cr, 0.2, y, 0.43, y + 0.04 * leg + swing, 0.52 - 0.02 * leg * leg,
                 y + 0.05 + 0.1 * leg + 2 * swing);
    }
    limb(beetle, 0xff9838, 0.055);
}

static void beetle_jaw(const struct creature *beetle)
{
    cairo_t *cr = beetle->cr;
    cairo_translate(cr, 0.15, 0.3);
    cairo_rotate(cr, beetle->angry ? -0.45 : 0);
    CURVES(cr, -0.06, 0, 0.02, 0.1, -0.02, 0.2, -0.1, 0.31, 0.16, 0.26, 0.2, 0.06, 0.1, -0.04);
    if (beetle->boss)
        POLYLINE(cr, -0.09, 0.16, 0.02, 0.18, 0.02, 0.08);
    body_part(beetle, IVORY);
}

static void beetle_wing_case(const struct creature *beetle)
{
    cairo_t *cr = beetle->cr;
    if (beetle->boss) {
        POLYLINE(cr, 0.14, -0.46, 0.33, -0.58, 0.29, -0.38, 0.47, -0.4, 0.34, -0.2);
        body_part(beetle, IVORY);
    }
    CURVES(cr, 0.01, -0.52, 0.34, -0.5, 0.44, -0.14, 0.33, 0.1);
    cairo_line_to(cr, 0.01, 0.1);
    body_part(beetle, 0x7c3ce0);
    CURVES(cr, 0.04, -0.47, 0.26, -0.44, 0.33, -0.2, 0.27, 0);
    cairo_line_to(cr, 0.04, 0);
    fill(cr, coat(beetle, 0xa868ff));
    CURVES(cr, 0.12, -0.37, 0.18, -0.34, 0.21, -0.28, 0.22, -0.22);
    stroke(cr, 0xf0dcff, beetle->boss ? 0.03 : 0.055);
    if (beetle->boss) {
        CURVES(cr, 0.03, -0.5, 0.32, -0.47, 0.41, -0.14, 0.31, 0.08);
        stroke(cr, coat(beetle, GOLD), 0.03);
    }
}

/* A stag beetle. */
static void draw_beetle(const struct creature *beetle)
{
    cairo_t *cr = beetle->cr;
    both_sides(beetle, beetle_legs);
    both_sides(beetle, beetle_wing_case);
    both_sides(beetle, beetle_jaw);
    ellipse(cr, 0, 0.16, 0.3, 0.21);
    body_part(beetle, 0x7040c8);
    eyes(beetle, 0.145, 0.14, 0.12);
    if (beetle->boss) {
        POLYLINE(cr, -0.08, 0.29, -0.04, 0.36, 0, 0.3, 0.04, 0.36, 0.08, 0.29);
        fill(cr, WHITE);
    }
    crown(beetle, 0.01, 0.3);
}

void art_beetle(const struct art *art)
{
    creature_draw(art, 0, draw_beetle);
}

enum { SCORPION_SHELL = 0xe83060, SCORPION_PLATE = 0xff6880 };

static void scorpion_side(const struct creature *scorpion)
{
    cairo_t *cr = scorpion->cr;
    for (int leg = 0; leg < 3; leg++) {
        double y = 0.02 - 0.11 * leg, swing = 0.03 * scorpion->stride * (leg % 2 ? 1 : -1);
        POLYLINE(cr, 0.1, y, 0.34 - 0.03 * leg, y - 0.05 + swing, 0.45 - 0.04 * leg, y + swing);
    }
    limb(scorpion, SCORPION_PLATE, 0.04);
    POLYLINE(cr, 0.15, 0.12, 0.36, 0.18, 0.36, 0.3);
    limb(scorpion, SCORPION_SHELL, 0.08);
    double gape = scorpion->angry ? 0.13 : 0.055 + 0.02 * scorpion->stride;
    cairo_translate(cr, 0.35, 0.36);
    cairo_rotate(cr, scorpion->angry ? 0 : 0.3);
    MIRRORED(cr, 0, -0.14, 0.2, -0.14, 0.22, 0.1, gape, 0.24, gape, 0.14, 0.04, 0.06, 0, 0.02);
    body_part(scorpion, SCORPION_PLATE);
    if (scorpion->boss) {
        CURVES(cr, -0.12, -0.07, -0.06, -0.13, 0.06, -0.13, 0.12, -0.07);
        limb(scorpion, GOLD, 0.045);
        circle(cr, 0.09, 0.03, 0.018);
        circle(cr, -0.09, 0.03, 0.018);
        fill(cr, CREAM);
    }
}

/* It curls to one side, and ends in a sting that points ahead. */
static void scorpion_tail(const struct creature *scorpion)
{
    static const double JOINTS[][2] = {{-0.03, -0.25}, {-0.08, -0.39}, {0, -0.5}, {0.14, -0.52}};
    cairo_t *cr = scorpion->cr;
    for (int i = 0; i < COUNT_OF(JOINTS); i++) {
        circle(cr, JOINTS[i][0], JOINTS[i][1], 0.105 - 0.01 * i);
        body_part(scorpion, i % 2 ? (scorpion->boss ? GOLD : SCORPION_PLATE) : SCORPION_SHELL);
    }
    cairo_save(cr);
    cairo_translate(cr, 0.28, -0.45);
    cairo_rotate(cr, 0.2 + 0.15 * scorpion->stride);
    CURVES(cr, 0, -0.1, 0.16, -0.08, 0.14, 0.14, -0.02, 0.26, 0.02, 0.1, -0.1, 0.08, -0.09, -0.02,
           -0.08, -0.07, -0.04, -0.1, 0, -0.1);
    body_part(scorpion, 0xffe840);
    cairo_restore(cr);
}

static void draw_scorpion(const struct creature *scorpion)
{
    cairo_t *cr = scorpion->cr;
    both_sides(scorpion, scorpion_side);
    scorpion_tail(scorpion);
    ellipse(cr, 0, -0.08, 0.2, 0.16);
    body_part(scorpion, SCORPION_PLATE);
    for (int side = -1; side <= 1; side += 2)
        POLYLINE(cr, side * 0.03, 0.28, side * 0.06, 0.41, side * 0.13, 0.26);
    sticker(scorpion->art, WHITE, 0.6 * scorpion->outline);
    ellipse(cr, 0, 0.12, 0.255, 0.19);
    body_part(scorpion, SCORPION_SHELL);
    eyes(scorpion, 0.13, 0.11, 0.11);
    crown(scorpion, -0.02, 0.27);
}

void art_scorpion(const struct art *art)
{
    creature_draw(art, 0, draw_scorpion);
}

enum { PENGUIN_BACK = 0x3c4ca0, PENGUIN_BEAK = 0xff9820 };

static void penguin_side(const struct creature *penguin)
{
    cairo_t *cr = penguin->cr;
    double kick = 0.03 * penguin->stride, spread = (penguin->angry ? 0.1 : 0) + kick;
    POLYLINE(cr, 0.1, -0.4, 0.06, -0.6 + kick, 0.14, -0.55 + kick, 0.24, -0.57 + kick);
    body_part(penguin, PENGUIN_BEAK);
    CURVES(cr, 0.22, 0.08, 0.46, 0.02, 0.56, -0.18, 0.52, -0.32 + spread, 0.44, -0.3 + spread, 0.34,
           -0.2, 0.22, -0.18);
    body_part(penguin, 0x6880d8);
}

/* A rockhopper's, swept back from the side of the head. */
static void penguin_plume(const struct creature *penguin)
{
    POLYLINE(penguin->cr, 0.2, 0.04, 0.4, -0.04, 0.35, 0.05, 0.47, 0.07, 0.37, 0.13, 0.44, 0.2,
             0.24, 0.22);
    body_part(penguin, 0xffe840);
}

static void penguin_cape(const struct creature *penguin)
{
    cairo_t *cr = penguin->cr;
    MIRRORED(cr, 0, 0.1, 0.2, 0.1, 0.26, 0.1, 0.26, 0, 0.26, -0.1, 0.34, -0.25, 0.34, -0.38, 0.2,
             -0.44, 0.1, -0.45, 0, -0.45);
    body_part(penguin, 0xd82848);
    CURVES(cr, -0.31, -0.37, -0.15, -0.45, 0.15, -0.45, 0.31, -0.37);
    limb(penguin, WHITE, 0.07);
    for (int spot = -2; spot <= 2; spot++)
        ellipse(cr, 0.12 * spot, -0.43 + 0.009 * spot * spot, 0.012, 0.02);
    fill(cr, PLUM);
}

static void draw_penguin(const struct creature *penguin)
{
    cairo_t *cr = penguin->cr;
    both_sides(penguin, penguin_side);
    ellipse(cr, 0, -0.1, 0.33, 0.37);
    body_part(penguin, WHITE);
    ellipse(cr, 0, -0.12, 0.25, 0.35);
    fill(cr, coat(penguin, PENGUIN_BACK));
    CURVES(cr, -0.13, -0.2, -0.12, -0.27, -0.09, -0.32, -0.05, -0.35);
    stroke(cr, 0x98acf0, 0.05);
    if (penguin->boss) {
        penguin_cape(penguin);
        both_sides(penguin, penguin_plume);
    }
    ellipse(cr, 0, 0.17, 0.32, 0.29);
    body_part(penguin, PENGUIN_BACK);
    MIRRORED(cr, 0, 0.16, 0.06, -0.02, 0.3, 0.02, 0.28, 0.24, 0.26, 0.38, 0.12, 0.45, 0, 0.45);
    fill(cr, WHITE);
    eyes(penguin, 0.14, 0.18, 0.1);
    MIRRORED(cr, 0, 0.31, 0.06, 0.31, 0.12, 0.34, 0.12, 0.38, 0.1, 0.47, 0.04, 0.54, 0, 0.6);
    body_part(penguin, PENGUIN_BEAK);
    POLYLINE(cr, -0.04, 0.37, -0.015, 0.46);
    stroke(cr, CREAM, 0.025);
    crown(penguin, -0.04, 0.3);
}

void art_penguin(const struct art *art)
{
    creature_draw(art, 1 / 8.0, draw_penguin);
}

enum { SALAMANDER_SKIN = 0xff6838 };

static void salamander_side(const struct creature *salamander)
{
    cairo_t *cr = salamander->cr;
    for (int leg = -1; leg <= 1; leg += 2) {
        double y = -0.14 + 0.11 * leg, foot = y + 0.04 * leg + 0.03 * leg * salamander->stride;
        POLYLINE(cr, 0.1, y, 0.3, y - 0.04, 0.41, foot);
        POLYLINE(cr, 0.42, foot + 0.09, 0.41, foot, 0.51, foot + 0.04);
        POLYLINE(cr, 0.41, foot, 0.49, foot - 0.06);
    }
    limb(salamander, SALAMANDER_SKIN, 0.06);
}

static void salamander_frill(const struct creature *salamander)
{
    cairo_t *cr = salamander->cr;
    POLYLINE(cr, 0.15, 0.14, 0.34, 0.04, 0.32, 0.18, 0.47, 0.16, 0.35, 0.29, 0.43, 0.3, 0.2, 0.42);
    body_part(salamander, 0xe02870);
    if (salamander->boss) {
        CURVES(cr, 0.14, 0.12, 0.24, 0.04, 0.24, -0.04, 0.22, -0.14, 0.36, -0.04, 0.34, 0.12, 0.24,
               0.2);
        body_part(salamander, IVORY);
    }
}

static void salamander_wing(const struct creature *salamander)
{
    cairo_t *cr = salamander->cr;
    double lift = 0.03 * salamander->stride;
    CURVES(cr, 0.1, -0.02, 0.3, 0, 0.5, 0, 0.6, -0.1 + lift, 0.52, -0.18, 0.54, -0.3, 0.58, -0.4,
           0.46, -0.36, 0.4, -0.42, 0.36, -0.52, 0.3, -0.38, 0.2, -0.32, 0.1, -0.3);
    body_part(salamander, 0xb82060);
    POLYLINE(cr, 0.55, -0.37, 0.16, -0.08, 0.36, -0.46);
    POLYLINE(cr, 0.16, -0.08, 0.55, -0.1 + lift);
    stroke(cr, coat(salamander, 0xff9050), 0.022);
}

static void draw_salamander(const struct creature *salamander)
{
    cairo_t *cr = salamander->cr;
    both_sides(salamander, salamander->boss ? salamander_wing : salamander_side);
    if (!salamander->stunned) {
        cairo_save(cr);
        cairo_translate(cr, 0, -0.24);
        cairo_scale(cr, 0.48, 0.39);
        fire(salamander->art, salamander->stride, 2 * salamander->outline);
        cairo_restore(cr);
    }
    MIRRORED(cr, 0, -0.3, 0.1, -0.3, 0.22, -0.2, 0.19, 0, 0.18, 0.2, 0.1, 0.2, 0, 0.2);
    body_part(salamander, SALAMANDER_SKIN);
    for (int spot = 0; spot < 3; spot++)
        circle(cr, spot % 2 ? 0.07 : -0.06, -0.17 + 0.075 * spot, 0.045);
    fill(cr, coat(salamander, 0xffe840));
    both_sides(salamander, salamander_frill);
    MIRRORED(cr, 0, 0.06, 0.2, 0.06, 0.3, 0.14, 0.29, 0.28, 0.27, 0.44, 0.1, 0.61, 0, 0.62);
    body_part(salamander, SALAMANDER_SKIN);
    if (!salamander->stunned) {
        MIRRORED(cr, 0, 0.44, 0.08, 0.44, 0.14, 0.42, 0.19, 0.39, 0.14, 0.5, 0.06, 0.53, 0, 0.53);
        fill(cr, PLUM);
        POLYLINE(cr, -0.15, 0.41, -0.09, 0.51, -0.04, 0.44, 0.04, 0.44, 0.09, 0.51, 0.15, 0.41);
        fill(cr, WHITE);
    }
    eyes(salamander, 0.145, 0.25, 0.115);
    crown(salamander, 0.11, 0.26);
}

void art_salamander(const struct art *art)
{
    creature_draw(art, 0, draw_salamander);
}

enum { DRONE_LIGHT = 0xff3c78 };

static void drone_rotor(const struct creature *drone, double x, double y, double radius)
{
    cairo_t *cr = drone->cr;
    POLYLINE(cr, 0, 0, x, y);
    limb(drone, 0x8890b8, 0.07);
    circle(cr, x, y, radius);
    body_part(drone, DRONE_LIGHT);
    circle(cr, x, y, 0.8 * radius);
    fill(cr, 0x482868);
    for (int blade = 0; blade < 4; blade++) {
        double angle = (blade + (drone->stunned ? 0 : drone->stride / 4)) * M_PI_2;
        cairo_move_to(cr, x, y);
        cairo_arc(cr, x, y, 0.72 * radius, angle, angle + 0.6);
    }
    fill(cr, 0xb0fff8);
    circle(cr, x, y, 0.2 * radius);
    fill(cr, coat(drone, DRONE_LIGHT));
}

static void drone_side(const struct creature *drone)
{
    cairo_t *cr = drone->cr;
    drone_rotor(drone, 0.37, -0.33, 0.19);
    if (drone->boss)
        drone_rotor(drone, 0.46, 0.1, 0.13);
    POLYLINE(cr, 0.2, 0, 0.34, 0.06, drone->angry ? 0.38 : 0.3, 0.44, 0.18, 0.2);
    body_part(drone, drone->boss ? GOLD : DRONE_LIGHT);
}

/* One eye, under a visor that frowns. */
static void drone_eye(const struct creature *drone)
{
    cairo_t *cr = drone->cr;
    circle(cr, 0, 0.04, 0.2);
    fill(cr, PLUM);
    if (drone->stunned) {
        POLYLINE(cr, -0.08, -0.04, 0.08, 0.12);
        POLYLINE(cr, 0.08, -0.04, -0.08, 0.12);
        stroke(cr, 0x8cf4f0, 0.055);
        return;
    }
    circle(cr, 0, 0.05, 0.145);
    fill(cr, drone->angry ? WHITE : 0xffe840);
    ellipse(cr, 0, 0.08, 0.05, 0.085);
    fill(cr, drone->angry ? 0xe01030 : PLUM);
    POLYLINE(cr, -0.2, -0.14, 0, drone->angry ? 0.02 : -0.03, 0.2, -0.14, 0, -0.16);
    sticker(drone->art, DRONE_LIGHT, 0.7 * drone->outline);
}

static void draw_drone(const struct creature *drone)
{
    cairo_t *cr = drone->cr;
    both_sides(drone, drone_side);
    POLYLINE(cr, 0, 0.6, 0.3, 0.04, 0.22, -0.28, 0, -0.36, -0.22, -0.28, -0.3, 0.04);
    body_part(drone, 0xeef0ff);
    POLYLINE(cr, 0, 0.6, 0.3, 0.04, 0.22, -0.28, 0, -0.36);
    fill(cr, coat(drone, 0xb8bce0));
    POLYLINE(cr, 0, 0.53, 0.11, 0.29, 0, 0.34, -0.11, 0.29);
    fill(cr, coat(drone, DRONE_LIGHT));
    drone_eye(drone);
    crown(drone, -0.24, 0.32);
}

void art_drone(const struct art *art)
{
    creature_draw(art, 0, draw_drone);
}
