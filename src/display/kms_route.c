#include "kms_route.h"

#include <errno.h>
#include <stdlib.h>

enum { SMOOTH_HZ = 50 };

static const drmModeModeInfo *mode_of_type(const drmModeConnector *connector, uint32_t type)
{
    for (int i = 0; i < connector->count_modes; i++)
        if (connector->modes[i].type & type)
            return &connector->modes[i];
    return NULL;
}

static bool is_smooth(const drmModeModeInfo *mode)
{
    return mode->vrefresh >= SMOOTH_HZ && !(mode->flags & DRM_MODE_FLAG_INTERLACE);
}

/* To a hundredth, since 1366x768 and 1360x768 both pass for 16:9. */
static bool same_shape(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
    int64_t one = (int64_t)a->hdisplay * b->vdisplay, other = (int64_t)b->hdisplay * a->vdisplay;
    return 100 * llabs(one - other) <= one;
}

/* To the favourite in size, and of one size, to the game in rate. */
static bool is_nearer(const drmModeModeInfo *a, const drmModeModeInfo *b,
                      const drmModeModeInfo *favourite)
{
    int by_size = abs(a->hdisplay - favourite->hdisplay) - abs(b->hdisplay - favourite->hdisplay);
    int by_rate =
        abs((int)a->vrefresh - TICKS_PER_SECOND) - abs((int)b->vrefresh - TICKS_PER_SECOND);
    return (by_size ? by_size : by_rate) < 0;
}

static const drmModeModeInfo *smooth_mode_like(const drmModeConnector *connector,
                                               const drmModeModeInfo *favourite)
{
    const drmModeModeInfo *best = NULL;
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        if (is_smooth(mode) && same_shape(mode, favourite) &&
            (!best || is_nearer(mode, best, favourite)))
            best = mode;
    }
    return best ? best : favourite;
}

/* That of video= on the kernel's command line, else the monitor's favourite, else the largest. The
 * last two give way if they are slow, as a 4K television's 30 Hz on a Pi 4 is. */
static const drmModeModeInfo *best_mode(const drmModeConnector *connector)
{
    const drmModeModeInfo *mode = mode_of_type(connector, DRM_MODE_TYPE_USERDEF);
    if (mode)
        return mode;
    mode = mode_of_type(connector, DRM_MODE_TYPE_PREFERRED);
    if (!mode)
        mode = &connector->modes[0];
    bool slow = mode->vrefresh > 0 && mode->vrefresh < SMOOTH_HZ;
    return slow ? smooth_mode_like(connector, mode) : mode;
}

/* The one that drives it now, since moving a connector would leave that one without any. Else the
 * first that can, or 0. */
static uint32_t best_crtc(int drm_fd, const drmModeRes *resources,
                          const drmModeConnector *connector)
{
    uint32_t present = 0, possible = 0;
    for (int i = 0; i < connector->count_encoders; i++) {
        drmModeEncoder *encoder = drmModeGetEncoder(drm_fd, connector->encoders[i]);
        if (!encoder)
            continue;
        possible |= encoder->possible_crtcs;
        if (encoder->encoder_id == connector->encoder_id)
            present = encoder->crtc_id;
        drmModeFreeEncoder(encoder);
    }
    for (int i = 0; !present && i < resources->count_crtcs; i++)
        if (possible >> i & 1)
            return resources->crtcs[i];
    return present;
}

static bool find_in_state(struct kms_route *route, int drm_fd, const drmModeRes *resources,
                          drmModeConnection state)
{
    *route = (struct kms_route){0};
    for (int i = 0; i < resources->count_connectors && !route->crtc; i++) {
        drmModeConnector *connector = drmModeGetConnector(drm_fd, resources->connectors[i]);
        if (connector && connector->connection == state && connector->count_modes > 0)
            *route =
                (struct kms_route){connector->connector_id, best_crtc(drm_fd, resources, connector),
                                   *best_mode(connector)};
        drmModeFreeConnector(connector);
    }
    return route->crtc != 0;
}

int kms_route_find(struct kms_route *route, int drm_fd)
{
    drmModeRes *resources = drmModeGetResources(drm_fd);
    if (!resources)
        return -ENOTTY;
    /* A composite socket cannot tell whether a television is plugged in. */
    bool found = find_in_state(route, drm_fd, resources, DRM_MODE_CONNECTED) ||
                 find_in_state(route, drm_fd, resources, DRM_MODE_UNKNOWNCONNECTION);
    drmModeFreeResources(resources);
    return found ? 0 : -ENODEV;
}

static bool same_timing(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
    return a->clock == b->clock && a->flags == b->flags && a->vrefresh == b->vrefresh &&
           a->hdisplay == b->hdisplay && a->hsync_start == b->hsync_start &&
           a->hsync_end == b->hsync_end && a->htotal == b->htotal && a->hskew == b->hskew &&
           a->vdisplay == b->vdisplay && a->vsync_start == b->vsync_start &&
           a->vsync_end == b->vsync_end && a->vtotal == b->vtotal && a->vscan == b->vscan;
}

bool kms_route_holds(const struct kms_route *route, int drm_fd)
{
    drmModeConnector *connector = drmModeGetConnector(drm_fd, route->connector);
    bool holds = connector && connector->connection != DRM_MODE_DISCONNECTED &&
                 connector->count_modes > 0 && same_timing(best_mode(connector), &route->mode);
    drmModeFreeConnector(connector);
    return holds;
}

void kms_route_clip(int drm_fd, int *width, int *height)
{
    drmModeRes *resources = drmModeGetResources(drm_fd);
    for (int i = 0; resources && i < resources->count_crtcs; i++) {
        drmModeCrtc *crtc = drmModeGetCrtc(drm_fd, resources->crtcs[i]);
        if (crtc && crtc->mode_valid) {
            *width = min_int(*width, crtc->mode.hdisplay);
            *height = min_int(*height, crtc->mode.vdisplay);
        }
        drmModeFreeCrtc(crtc);
    }
    drmModeFreeResources(resources);
}
