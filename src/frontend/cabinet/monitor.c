#include "monitor.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "snake/frontend/picture.h"
#include "snake/os/log.h"
#include "snake/render/layout.h"

#define DEFAULT_DEVICE (SETTINGS[SETTING_DEVICE].fallback)

enum {
    /* Nothing announces that a desktop or a splash screen has let go. */
    RETRY_FRAMES = TICKS_PER_SECOND / 4,
    /* A DRM device's framebuffer appears a moment after the DRM device. */
    FRAMEBUFFER_GRACE = SECONDS(1),
    /* For which a sleeping cabinet goes on trying. */
    SEARCH_FRAMES = SECONDS(3),
    /* udev gives a new node its group a moment after the kernel has made it. */
    UDEV_GRACE_TRIES = SECONDS(5) / RETRY_FRAMES,
    /* Some monitors announce themselves anew when their signal stops, at which the kernel starts
     * it again. Such a monitor is left on and black, rather than blinking all night. */
    MOST_POWER_DOWNS = 3,
    WHY_SIZE = 500,
};

static void search_afresh(struct monitor *monitor)
{
    monitor_close(monitor);
    monitor->frames_since_change = monitor->frames_to_retry = 0;
}

static void change_view(struct monitor *monitor, const struct view *view)
{
    char memory[WHY_SIZE];
    struct buffer why = BUFFER_OF(memory);
    monitor->view = *view;
    if (monitor->display && display_set_view(monitor->display, view, &why) < 0)
        log_error("cannot change the picture: %s", why.at);
}

void monitor_configure(struct monitor *monitor, const struct settings *settings)
{
    struct view view = view_of(settings, monitor->config);
    const char *device = settings_text(settings, SETTING_DEVICE);
    enum origin origin = settings_origin(settings, SETTING_DEVICE);
    monitor->no_fallback = origin == ORIGIN_TRIAL || (origin == ORIGIN_FLAG && !monitor->waits);
    if (strcmp(device, monitor->device) != 0) {
        search_afresh(monitor);
        memcpy(monitor->device, device, strlen(device) + 1);
        monitor->logged_error = 0;
    }
    if (!view_equal(&view, &monitor->view))
        change_view(monitor, &view);
}

static int open_quietly(struct monitor *monitor, const char *device)
{
    char memory[WHY_SIZE];
    struct buffer why = BUFFER_OF(memory);
    return display_open(&monitor->display, device, &monitor->view, &why);
}

static void open_fallback(struct monitor *monitor, int error)
{
    if (strcmp(monitor->device, DEFAULT_DEVICE) != 0) {
        if (monitor->no_fallback || error == -EALREADY)
            return;
        error = open_quietly(monitor, DEFAULT_DEVICE);
    }
    /* A Sense HAT or a status display is the first framebuffer if the monitor comes later. */
    if ((error == -ENOENT || error == -ERANGE) &&
        (!monitor->waits || monitor->frames_since_change >= FRAMEBUFFER_GRACE))
        open_quietly(monitor, DISPLAY_ANY_DRM_DEVICE);
}

static bool awaits_udev(struct monitor *monitor, int error)
{
    bool fresh = error == -EACCES && monitor->waits && monitor->logged_error != -EACCES;
    monitor->refusals = fresh ? monitor->refusals + 1 : 0;
    return fresh && monitor->refusals < UDEV_GRACE_TRIES;
}

int monitor_connect(struct monitor *monitor)
{
    char memory[WHY_SIZE];
    struct buffer why = BUFFER_OF(memory);
    int result = display_open(&monitor->display, monitor->device, &monitor->view, &why);
    monitor->frames_to_retry = RETRY_FRAMES;
    if (awaits_udev(monitor, result))
        return result;
    if (result < 0 && result != monitor->logged_error)
        log_error("%s", why.at);
    if (result < 0)
        open_fallback(monitor, result);
    monitor->fallback = result < 0 && monitor->display;
    if (monitor->fallback)
        log_info("using %s in place of %s", display_info(monitor->display).device, monitor->device);
    else if (result == 0 && monitor->logged_error)
        log_info("using %s", display_info(monitor->display).device);
    monitor->logged_error = result;
    return monitor->display ? 0 : result;
}

/* For whoever has the display next. */
static void leave_standby(struct monitor *monitor)
{
    if (monitor->power_downs > 0)
        (void)display_resume(monitor->display);
    monitor->power_downs = 0;
}

void monitor_close(struct monitor *monitor)
{
    leave_standby(monitor);
    display_close(monitor->display);
    monitor->display = NULL;
}

void monitor_reload(struct monitor *monitor)
{
    change_view(monitor, &monitor->view);
}

void monitor_notice(struct monitor *monitor)
{
    monitor->changed = true;
    monitor->frames_since_change = monitor->frames_to_retry = 0;
}

void monitor_set_away(struct monitor *monitor, bool away)
{
    leave_standby(monitor);
    monitor->away = away;
    if (away && monitor->display)
        display_suspend(monitor->display);
    else if (!away && (!monitor->display || display_resume(monitor->display) < 0))
        search_afresh(monitor);
}

/* The last frame is shown first, since not every display can be powered down. */
void monitor_set_standby(struct monitor *monitor, bool standby)
{
    if (!standby) {
        monitor->changed |= monitor->power_downs > 0;
        monitor->power_downs = 0;
    } else if (monitor->display && !monitor->away && !display_is_behind(monitor->display) &&
               (monitor->power_downs == 0 || monitor->changed)) {
        if (monitor->power_downs < MOST_POWER_DOWNS) {
            monitor->power_downs++;
            display_power_down(monitor->display);
        }
        monitor->changed = false;
    }
}

/* The device is often the fallback's DRM device by another name, so it cannot be tried beside
 * it. */
static bool may_replace_fallback(const struct monitor *monitor)
{
    return monitor->fallback && (strcmp(monitor->device, DISPLAY_ANY_DRM_DEVICE) == 0 ||
                                 access(monitor->device, F_OK) == 0);
}

static bool is_usable(struct monitor *monitor, bool changed)
{
    if (display_check(monitor->display) < 0)
        return false;
    return !changed || (!may_replace_fallback(monitor) && display_resume(monitor->display) == 0);
}

bool monitor_prepare(struct monitor *monitor, struct screen *screen)
{
    if (monitor->away || monitor->power_downs > 0)
        return false;
    bool changed = monitor->changed;
    monitor->changed = false;
    monitor->frames_since_change = add_capped(monitor->frames_since_change, 1);
    if (!monitor->display) {
        if (--monitor->frames_to_retry <= 0)
            monitor_connect(monitor);
        return false;
    }
    if (!is_usable(monitor, changed)) {
        search_afresh(monitor);
        return false;
    }
    screen->viewport = display_info(monitor->display).viewport;
    return true;
}

struct touch_area monitor_touch_area(const struct monitor *monitor)
{
    if (!monitor->display)
        return (struct touch_area){.turns = monitor->view.turns};
    struct display_info info = display_info(monitor->display);
    struct layout layout = layout_of(info.width, info.height, &monitor->view);
    return (struct touch_area){layout.turns, layout.whole.width, layout.whole.height,
                               -layout.whole.x, -layout.whole.y};
}

bool monitor_is_settled(const struct monitor *monitor)
{
    if (monitor->away)
        return true;
    return monitor->display ? !display_is_behind(monitor->display) && !monitor->changed
                            : monitor->frames_since_change >= SEARCH_FRAMES;
}
