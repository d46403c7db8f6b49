/* The way from a DRM device to a monitor: which socket, which scan-out engine, and at what
 * timing. */
#ifndef SNAKE_DISPLAY_KMS_ROUTE_H
#define SNAKE_DISPLAY_KMS_ROUTE_H

#include <xf86drmMode.h>

#include "snake/base/common.h"

struct kms_route {
    uint32_t connector, crtc;
    drmModeModeInfo mode;
};

/* Finds the DRM device's first monitor. Returns 0, -ENODEV if it has none, or -ENOTTY if `drm_fd`
 * is not one that drives monitors. It asks the hardware, which can take some frames. */
int kms_route_find(struct kms_route *route, int drm_fd);
/* Whether that monitor is still there, and still wants that timing. */
bool kms_route_holds(const struct kms_route *route, int drm_fd);
/* Lowers the size to that of the smallest mode that the DRM device is showing. */
void kms_route_clip(int drm_fd, int *width, int *height);

#endif
