/* What a screen has for fingers: places to tap, and words that name no stick or button. */
#include <string.h>

#include "snake/screen/translate.h"

void screen_add_target(struct screen *screen, struct target target)
{
    if (!screen->preloading && screen->target_count < MAX_TARGETS)
        screen->targets[screen->target_count++] = target;
}

const struct target *screen_target_at(const struct screen *screen, int x, int y)
{
    for (int i = screen->target_count - 1; i >= 0; i--)
        if (rect_contains(screen->targets[i].box, (struct rect){x, y, 1, 1}))
            return &screen->targets[i];
    return NULL;
}

/* A format may leave out its last value, which is the button's name. */
const struct touch_wording TOUCH_WORDINGS[] = {
    {"Press any button", N_("Tap to play")},
    {"Press %s to play", N_("Tap to play")},
    {"Press %s to play again", N_("Tap to play again")},
    {"Press %s to choose", N_("Tap to choose")},
    {"Press %s to watch", N_("Tap to watch")},
    {"Press %s to go on", N_("Tap to go on")},
    {"Press %s to continue", N_("Tap to continue")},
    {"Press %s to switch", N_("Tap to switch")},
    {"Press %s to sign", N_("Tap to sign")},
    {"Press %s for next", N_("Tap for next")},
    {"Press %s to finish", N_("Tap to finish")},
    {"Press %s for a rematch", N_("Tap for a rematch")},
    {"Press %s to leave", N_("Tap to leave")},
    {"Press %s to hear", N_("Tap to hear")},
    {"Press %s to save", N_("Tap to save")},
    {"Press %s to remove", N_("Tap to remove")},
    {"Press %s when done", N_("Tap when done")},
    {"%s: press %s to start", N_("%s: tap to start")},
    {"Steer with the stick", N_("Swipe to steer")},
    {"The stick steers", N_("Swipe to steer")},
    {"The button is a dash", N_("A tap is a dash")},
    {"Button lays an egg", N_("A tap lays an egg")},
    {"Out? Your button lays eggs", N_("Out? A tap lays eggs")},
    {"Hold button to pause", N_("Hold to pause")},
    {"Hold a button to leave", N_("Hold to leave")},
    {"Enter the code with the stick.", N_("Swipe the code.")},
    {"Move the stick 4 to 12 times. No moves at all takes the code away.",
     N_("Swipe 4 to 12 times. No swipes at all takes the code away.")},
    {"Move the stick until the white frame shows on all four sides.",
     N_("Swipe until the white frame shows on all four sides.")},
    {"New cabinet? Hold the stick down to set it up", N_("New cabinet? Tap here to set it up")},
    {"Move the stick until the snake is upright.", N_("Swipe until the snake is upright.")},
    {"For the service menu, hold the stick down and a button on the title.",
     N_("For the service menu, touch and hold the title.")},
    {NULL, NULL},
};

const char *touch_wording_of(const char *english)
{
    for (const struct touch_wording *row = TOUCH_WORDINGS; row->usual; row++)
        if (strcmp(row->usual, english) == 0)
            return row->touch;
    return english;
}
