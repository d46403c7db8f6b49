/* First drawings of the Arcade mode's pieces: a plain shape for each. */
#include "art.h"

void art_gold_star(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 5, 0.44, 0.25);
    sticker(art, 0xffc420, 0.05);
}

void art_berry(const struct art *art)
{
    circle(art->cr, 0.5, 0.5, 0.3);
    sticker(art, 0xff64b4, 0.05);
}

void art_box(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 2, 0.44, 0.25);
    sticker(art, 0xa4663c, 0.05);
}

void art_statue(const struct art *art)
{
    circle(art->cr, 0.5, 0.5, 0.3);
    sticker(art, 0x9a92c0, 0.05);
}

void art_flame(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 3, 0.44, 0.25);
    sticker(art, 0xff6a1e, 0.05);
}

void art_bridge(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 4, 0.44, 0.25);
    sticker(art, 0x70402a, 0.05);
}

void art_shield(const struct art *art)
{
    circle(art->cr, 0.5, 0.5, 0.3);
    sticker(art, 0x489cff, 0.05);
}

void art_magnet(const struct art *art)
{
    circle(art->cr, 0.5, 0.5, 0.3);
    sticker(art, 0xf43848, 0.05);
}

void art_drill(const struct art *art)
{
    circle(art->cr, 0.5, 0.5, 0.3);
    sticker(art, 0xd0ac64, 0.05);
}

void art_chilli(const struct art *art)
{
    circle(art->cr, 0.5, 0.5, 0.3);
    sticker(art, 0xff8c20, 0.05);
}

void art_snowflake(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 6, 0.44, 0.25);
    sticker(art, 0x8cf4f0, 0.05);
}

void art_ice(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 2, 0.44, 0.25);
    sticker(art, 0xb8e4ff, 0.05);
}

void art_vent(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 7, 0.44, 0.25);
    sticker(art, 0x480c18, 0.05);
}

void art_mine_hint(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 2, 0.44, 0.25);
    sticker(art, 0xfff6e4, 0.05);
}

void art_mine(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 8, 0.44, 0.25);
    sticker(art, 0x46506a, 0.05);
}

void art_bolt(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 3, 0.44, 0.25);
    sticker(art, 0xffe040, 0.05);
}

void art_calendar(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 2, 0.44, 0.25);
    sticker(art, 0xfff6e4, 0.05);
}

void art_balloon(const struct art *art)
{
    circle(art->cr, 0.5, 0.5, 0.3);
    sticker(art, 0xff5078, 0.05);
}

void art_flag(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 3, 0.44, 0.25);
    sticker(art, 0xf43848, 0.05);
}

void art_hoop(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 4, 0.44, 0.25);
    sticker(art, 0xffe45c, 0.05);
}

void art_beetle(const struct art *art)
{
    centre_and_turn(art->cr, art->variant % 4 / 4.0);
    star(art->cr, 0, 0, 3, 0.55, 0.3);
    sticker(art, 0xf43848, 0.05);
}

void art_scorpion(const struct art *art)
{
    centre_and_turn(art->cr, art->variant % 4 / 4.0);
    star(art->cr, 0, 0, 3, 0.55, 0.3);
    sticker(art, 0xb060f8, 0.05);
}

void art_penguin(const struct art *art)
{
    centre_and_turn(art->cr, art->variant % 4 / 4.0 + 0.125);
    star(art->cr, 0, 0, 3, 0.55, 0.3);
    sticker(art, 0x2450c0, 0.05);
}

void art_salamander(const struct art *art)
{
    centre_and_turn(art->cr, art->variant % 4 / 4.0);
    star(art->cr, 0, 0, 3, 0.55, 0.3);
    sticker(art, 0xff8c20, 0.05);
}

void art_drone(const struct art *art)
{
    centre_and_turn(art->cr, art->variant % 4 / 4.0);
    star(art->cr, 0, 0, 3, 0.55, 0.3);
    sticker(art, 0xcfc8ee, 0.05);
}

void art_one_way(const struct art *art)
{
    art_arrow(art);
}

void art_streak(const struct art *art)
{
    art_arrow(art);
}

void art_chevron(const struct art *art)
{
    art_arrow(art);
}

void art_ring(const struct art *art)
{
    art_checkbox(art);
}
