/* The leaderboard page, as the cabinet shows it: its switch, and its QR code for the owner and in
 * attract mode. */
#include "../view/qr_code.h"
#include "menu.h"

/* The server takes a moment to start, which is no fault. */
enum { STARTING_TIME = SECONDS(5) };
enum { EXPLANATION_LINES = 7 };

void arcade_set_web_address(struct arcade *arcade, const struct web_address *address)
{
    arcade->web_address = *address;
}

static void tick_attract(struct arcade *arcade)
{
    if (arcade->web_address.state != WEB_SERVED)
        flow_send(arcade, FLOW_TIMEOUT);
}

static void draw_attract(const struct arcade *arcade, struct screen *screen)
{
    struct page page = page_open(screen, tr(screen, "Live scores"), HUE_CYAN);
    page_prompt(&page, arcade, invitation(arcade, screen));
    if (!page.small)
        page_text(&page, 1, HUE_GREEN, tr(screen, "Scan with your phone"));
    draw_web_address(&page, &arcade->web_address);
}

const struct scene SCENE_ATTRACT_QR_CODE = {
    .name = "attract_qr_code",
    .idle_timeout = SECONDS(15),
    .attract = true,
    .tick = tick_attract,
    .draw = draw_attract,
};

static void press(struct arcade *arcade, const struct input *input)
{
    if (action_is_button(input->action))
        flow_send(arcade, FLOW_BACK);
}

static void explain(struct page *page, const char *trouble, const char *cure)
{
    page->room = rect_centred(page->room, page->room.width,
                              min_int(page->room.height, EXPLANATION_LINES * page->line));
    page_text(page, 2, HUE_YELLOW, trouble);
    draw_label(page->screen, page->room, ALIGN_CENTRE, HUE_WHITE, cure);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    struct page page = page_open(screen, tr(screen, "QR code"), HUE_ORANGE);
    page_hint(&page, PROMPT(arcade, screen, "Press %s to leave"));
    if (arcade->web_address.state == WEB_SERVED)
        draw_web_address(&page, &arcade->web_address);
    else if (arcade->web_address.state == WEB_NO_NETWORK)
        explain(&page, tr(screen, "No network"),
                tr(screen, "Plug in a cable from a router, or set up Wi-Fi in wifi.txt on the "
                           "SD card."));
    else if (arcade->current.age < STARTING_TIME)
        explain(&page, tr(screen, "Starting the page"), "");
    else
        explain(&page, tr(screen, "The page has not started"),
                tr(screen, "Another program may have its port. Try another port."));
}

static const struct scene SCENE_QR_CODE = {
    .name = "qr_code",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .service = true,
    .press = press,
    .draw = draw,
};

static bool is_on(const struct arcade *arcade)
{
    return arcade_setting(arcade, SETTING_WEB_PAGE);
}

static const struct menu_row ROWS[] = {
    {.setting = &SETTINGS[SETTING_WEB_PAGE]},
    {N_("QR code"), N_("The page's address, for a phone or a TV."), .scene = &SCENE_QR_CODE,
     .shown_if = is_on},
    {.setting = &SETTINGS[SETTING_WEB_PORT], .shown_if = is_on},
};

const struct menu_page PAGE_LEADERBOARD = {N_("Live scores"), ROWS, COUNT_OF(ROWS)};
