/* Saves the frames of the README's moving picture, as FOLDER/NNNN.png: film FOLDER */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "snake/render/png.h"
#include "support/rig.h"
#include "support/tour.h"

enum { WIDTH = 854, HEIGHT = 480, TICKS_A_FRAME = 3 };

struct shot {
    const char *stop;
    int stage;        /* to play in place of the stop's, from 1 */
    int skip, length; /* in ticks */
};

static const struct shot SHOTS[] = {
    {"title", 0, 0, SECONDS(2)},       {"arcade", 0, SECONDS(1), SECONDS(4)},
    {"arcade-late", 0, 0, SECONDS(3)}, {"briefing", 18, SECONDS(8), SECONDS(3)},
    {"boss", 0, 0, SECONDS(4)},        {"versus", 0, SECONDS(14), SECONDS(4)},
};

static struct arcade arcade;
static struct bot_driver driver;

/* In a game, a computer player holds the first stick. */
static void pass(int ticks)
{
    for (; ticks > 0; ticks--) {
        if (rig_in(&arcade, "play") && arcade.match.players > 1)
            rig_autoplay(&arcade, 1, 1);
        else if (rig_in(&arcade, "play"))
            rig_solo_play(&arcade, &driver, 1);
        else
            arcade_tick(&arcade);
    }
}

static void set_up(const struct shot *shot)
{
    const struct stop *stop = TOUR;
    while (strcmp(stop->name, shot->stop) != 0)
        stop++;
    tour_visit(&arcade, stop);
    memset(&driver, 0, sizeof driver);
    if (shot->stage) {
        struct choice choice = arcade.match.choice;
        choice.level = shot->stage - 1;
        match_begin(&arcade.match, choice, NULL, 1);
    }
    pass(shot->skip);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: film FOLDER\n");
        return 2;
    }
    int frames = 0;
    struct picture *picture = picture_open(WIDTH, HEIGHT, &(struct view){0});
    if (!picture)
        return EXIT_FAILURE;
    for (const struct shot *shot = SHOTS; shot < SHOTS + COUNT_OF(SHOTS); shot++) {
        set_up(shot);
        for (int i = 0; i < shot->length; i += TICKS_A_FRAME) {
            pass(TICKS_A_FRAME);
            char path[4096];
            snprintf(path, sizeof path, "%s/%04d.png", argv[1], frames++);
            arcade_draw(&arcade, &picture->screen);
            if (picture_save(picture, path) < 0)
                return EXIT_FAILURE;
        }
    }
    picture_close(picture);
    return EXIT_SUCCESS;
}
