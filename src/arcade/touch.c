/* A tap on something that the screen offers becomes the presses that a stick would need to get
 * there, so scenes know nothing of positions. */
#include <stdlib.h>

#include "scenes/scene.h"

bool arcade_is_touch_only(const struct arcade *arcade)
{
    bool any = false;
    for (int id = 0; id < MAX_CONTROLLERS; id++) {
        const struct plugged *plugged = &arcade->records.seats.plugged[id];
        if (plugged->present && !plugged->controller.touch)
            return false;
        any |= plugged->present;
    }
    return any;
}

static void swipe(struct arcade *arcade, struct press press, enum action direction, int times)
{
    const struct scene *scene = arcade->current.scene;
    press.action = direction;
    press.control = (uint16_t)(CONTROL_NONE + 1 + direction);
    for (int i = 0; i < times && arcade->current.scene == scene; i++) {
        press.down = true;
        arcade_press(arcade, &press);
        press.down = false;
        arcade_press(arcade, &press);
    }
}

bool arcade_point(struct arcade *arcade, struct screen *screen, const struct press *press)
{
    if (!press->touch || !press->down || press->action != ACTION_CONFIRM ||
        arcade->current.scene->running)
        return true;
    /* The last frame may be from before another press. */
    arcade_draw(arcade, screen);
    const struct target *target = screen_target_at(screen, press->x, press->y);
    if (!target)
        return true;
    swipe(arcade, *press, target->down < 0 ? ACTION_UP : ACTION_DOWN, abs(target->down));
    swipe(arcade, *press, target->right < 0 ? ACTION_LEFT : ACTION_RIGHT, abs(target->right));
    return target->confirms;
}
