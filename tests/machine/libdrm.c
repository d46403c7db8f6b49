/* What libdrm answers for a DRM device. Pages are numbered from 1, and lie one after the other. */
#include <errno.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#include "machine.h"

enum { CONNECTOR = 31, ENCODER = 32, WRONG_CRTC = 33, CRTC = 34 };

static void *flip_context;

static int refuse(int error)
{
    errno = error;
    return -error;
}

static struct device *mastered(int fd)
{
    struct device *drm_fd = machine_device(fd);
    return drm_fd && !drm_fd->busy && !drm_fd->dropped_master ? drm_fd : NULL;
}

static bool take_flip_event(const struct device *device)
{
    return eventfd_read(machine->flip_events[device - machine->devices], &(eventfd_t){0}) == 0;
}

/* A plain file cannot be watched, so its flip events are watched in its place. */
int epoll_ctl(int loop, int operation, int fd, struct epoll_event *event)
{
    static struct device *watched;
    static int watched_fd = -1;
    struct device *device = operation == EPOLL_CTL_ADD ? machine_device(fd) : NULL;
    if (device) {
        watched = device;
        watched_fd = fd;
    }
    if (watched && fd == watched_fd) {
        fd = machine->flip_events[watched - machine->devices];
        watched->watched = operation != EPOLL_CTL_DEL;
        watched_fd = watched->watched ? watched_fd : -1;
    }
    return (int)syscall(SYS_epoll_ctl, loop, operation, fd, event);
}

static int list_modes(const struct device *device, drmModeModeInfo *list)
{
    const struct offered_mode usual[MAX_OFFERED_MODES] = {
        {4096, 2160, 60, 0, 0}, {device->width, device->height, 60, DRM_MODE_TYPE_PREFERRED, 0}};
    const struct offered_mode *modes = device->modes[0].width ? device->modes : usual;
    int count = 0;
    for (; count < MAX_OFFERED_MODES && modes[count].width; count++)
        list[count] = (drmModeModeInfo){.hdisplay = (uint16_t)modes[count].width,
                                        .vdisplay = (uint16_t)modes[count].height,
                                        .vrefresh = (uint32_t)modes[count].hz,
                                        .type = modes[count].type,
                                        .flags = modes[count].flags};
    return count;
}

drmModeRes *drmModeGetResources(int fd)
{
    static uint32_t connectors[] = {CONNECTOR}, crtcs[] = {WRONG_CRTC, CRTC};
    static drmModeRes resources = {
        .count_connectors = 1, .connectors = connectors, .count_crtcs = 2, .crtcs = crtcs};
    struct device *drm_fd = machine_device(fd);
    if (!drm_fd || drm_fd->renders_only)
        return NULL;
    drm_fd->pages_made = drm_fd->coming_page = 0; /* it is asked once for each opening */
    drm_fd->dropped_master = false;
    take_flip_event(drm_fd);
    return &resources;
}

drmModeConnector *drmModeGetConnector(int fd, uint32_t id)
{
    static uint32_t encoders[] = {ENCODER};
    static drmModeModeInfo modes[MAX_OFFERED_MODES];
    static drmModeConnector connector;
    const struct device *drm_fd = machine_device(fd);
    if (!drm_fd)
        return NULL;
    connector = (drmModeConnector){
        .connector_id = id,
        .connection = drm_fd->cannot_sense ? DRM_MODE_UNKNOWNCONNECTION
                      : drm_fd->width      ? DRM_MODE_CONNECTED
                                           : DRM_MODE_DISCONNECTED,
        .count_modes = list_modes(drm_fd, modes),
        .modes = modes,
        .count_encoders = 1,
        .encoders = encoders,
    };
    return &connector;
}

drmModeEncoder *drmModeGetEncoder(int fd, uint32_t id)
{
    (void)fd, (void)id;
    static drmModeEncoder encoder = {.encoder_id = ENCODER, .possible_crtcs = 1 << 1};
    return &encoder;
}

drmModeCrtc *drmModeGetCrtc(int fd, uint32_t id)
{
    static drmModeCrtc crtc;
    const struct device *device = machine_device(fd);
    crtc = (drmModeCrtc){.mode_valid = id == CRTC && device->width};
    if (crtc.mode_valid)
        crtc.mode = (drmModeModeInfo){.hdisplay = (uint16_t)device->width,
                                      .vdisplay = (uint16_t)device->height};
    return &crtc;
}

void drmModeFreeCrtc(drmModeCrtc *crtc)
{
    (void)crtc;
}

void drmModeFreeResources(drmModeRes *resources)
{
    (void)resources;
}

void drmModeFreeConnector(drmModeConnector *connector)
{
    (void)connector;
}

void drmModeFreeEncoder(drmModeEncoder *encoder)
{
    (void)encoder;
}

int drmIsMaster(int fd)
{
    return mastered(fd) != NULL;
}

int drmSetMaster(int fd)
{
    struct device *drm_fd = machine_device(fd);
    if (!drm_fd || drm_fd->busy)
        return refuse(drm_fd ? EBUSY : ENODEV);
    drm_fd->dropped_master = false;
    return 0;
}

int drmDropMaster(int fd)
{
    struct device *drm_fd = mastered(fd);
    if (!drm_fd)
        return refuse(EINVAL);
    drm_fd->dropped_master = true;
    drm_fd->lit = false;
    return 0;
}

int drmGetCap(int fd, uint64_t capability, uint64_t *value)
{
    (void)capability;
    *value = (uint64_t)machine_device(fd)->depth;
    return 0;
}

int drmIoctl(int fd, unsigned long request, void *argument)
{
    struct device *drm_fd = machine_device(fd);
    if (request == DRM_IOCTL_MODE_MAP_DUMB) {
        struct drm_mode_map_dumb *mapping = argument;
        mapping->offset = (mapping->handle - 1) * machine_page_size(drm_fd);
        return 0;
    }
    struct drm_mode_create_dumb *dumb = argument;
    if (drm_fd->most_pages && drm_fd->pages_made >= drm_fd->most_pages)
        return refuse(ENOMEM);
    dumb->handle = (uint32_t)++drm_fd->pages_made;
    dumb->pitch = dumb->width * dumb->bpp / 8;
    dumb->size = machine_page_size(drm_fd);
    return 0;
}

int drmModeAddFB(int fd, uint32_t width, uint32_t height, uint8_t depth, uint8_t bits,
                 uint32_t pitch, uint32_t handle, uint32_t *page)
{
    (void)fd, (void)width, (void)height, (void)depth, (void)bits, (void)pitch;
    *page = handle;
    return 0;
}

int drmModeSetCrtc(int fd, uint32_t crtc, uint32_t page, uint32_t x, uint32_t y,
                   uint32_t *connectors, int count, drmModeModeInfo *mode)
{
    (void)x, (void)y, (void)count;
    struct device *drm_fd = mastered(fd);
    if (!drm_fd || crtc != CRTC ||
        (page && (connectors[0] != CONNECTOR || mode->hdisplay != drm_fd->width)))
        return refuse(drm_fd ? EINVAL : EACCES);
    machine_sweep((enum node)(drm_fd - machine->devices));
    drm_fd->shown_page = (int)page;
    drm_fd->lit = page != 0;
    return 0;
}

int drmModePageFlip(int fd, uint32_t crtc, uint32_t page, uint32_t flags, void *context)
{
    (void)crtc;
    struct device *drm_fd = mastered(fd);
    if (!drm_fd)
        return refuse(EACCES);
    if (drm_fd->cannot_flip || flags != DRM_MODE_PAGE_FLIP_EVENT) /* any other flag may tear */
        return refuse(EINVAL);
    if (drm_fd->coming_page)
        return refuse(EBUSY);
    drm_fd->coming_page = (int)page;
    flip_context = context;
    return 0;
}

void machine_sweep(enum node node)
{
    struct device *drm_fd = &machine->devices[node];
    if (!drm_fd->coming_page)
        return;
    drm_fd->shown_page = drm_fd->coming_page;
    drm_fd->coming_page = 0;
    eventfd_write(machine->flip_events[node], 1);
}

int drmHandleEvent(int fd, drmEventContext *handlers)
{
    struct device *drm_fd = machine_device(fd);
    if (!drm_fd || !take_flip_event(drm_fd))
        return refuse(EAGAIN);
    handlers->page_flip_handler(fd, 0, 0, 0, flip_context);
    return 0;
}

int drmModeDirtyFB(int fd, uint32_t page, drmModeClip *clips, uint32_t count)
{
    (void)page, (void)clips, (void)count;
    return fsync(fd);
}
