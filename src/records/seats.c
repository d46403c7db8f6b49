#include "snake/records/seats.h"

#include <string.h>

enum { THIRD_KEY_SET = 2 };

void seats_init(struct seats *seats)
{
    memset(seats, 0, sizeof *seats);
    for (int i = 0; i < MAX_PLAYERS; i++)
        seats->seats[i].controller = NO_CONTROLLER;
}

/* The index of its reservation; MAX_RESERVATIONS without one. Lower is older. */
static int seniority(const struct seats *seats, const struct identity *identity)
{
    for (int i = 0; i < seats->reservations.count; i++)
        if (identity_equal(&seats->reservations.entries[i].identity, identity))
            return i;
    return MAX_RESERVATIONS;
}

/* The seat that a pad has reserved, unless a game or an older claim has it. */
static int reserved_seat(const struct seats *seats, const struct plugged *pad)
{
    int rank = seniority(seats, &pad->identity);
    if (pad->controller.keys || rank == MAX_RESERVATIONS)
        return NO_SEAT;
    int index = seats->reservations.entries[rank].seat;
    const struct seat *seat = &seats->seats[index];
    bool yields =
        seat->controller == NO_CONTROLLER || seat->keys || seniority(seats, &seat->identity) > rank;
    return yields && !seat->playing ? index : NO_SEAT;
}

static int held_seat(const struct seats *seats, int id, int key_set)
{
    bool keys = seats->plugged[id].controller.keys;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct seat *seat = &seats->seats[i];
        bool in_use = seat->controller != NO_CONTROLLER || seat->playing;
        if (keys ? in_use && seat->keys && seat->key_set == key_set : seat->controller == id)
            return i;
    }
    return NO_SEAT;
}

static int vacant_seat(const struct seats *seats, int id, int key_set)
{
    int best = reserved_seat(seats, &seats->plugged[id]);
    if (best != NO_SEAT)
        return best;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        int index = (key_set + i) % MAX_PLAYERS;
        const struct seat *seat = &seats->seats[index];
        if (seat->playing)
            continue;
        if (seat->controller == NO_CONTROLLER)
            return index;
        if (best == NO_SEAT ||
            seats->clock - seat->last_used > seats->clock - seats->seats[best].last_used)
            best = index;
    }
    return best;
}

static void sit(struct seats *seats, int index, int id, int key_set)
{
    struct seat *seat = &seats->seats[index];
    seat->controller = id;
    seat->keys = seats->plugged[id].controller.keys;
    seat->key_set = key_set;
    seat->identity = seats->plugged[id].identity;
    seat->last_used = ++seats->clock;
}

/* A pad that sat elsewhere while a game had its seat goes back to it. */
static void vacate_borrowed_seat(struct seats *seats, int id)
{
    int held = held_seat(seats, id, 0);
    if (held != NO_SEAT && !seats->seats[held].playing &&
        reserved_seat(seats, &seats->plugged[id]) != NO_SEAT)
        seats->seats[held].controller = NO_CONTROLLER;
}

/* A reservation moves only when an older claim has its seat. */
static void reserve(struct seats *seats, int index)
{
    struct reservations *all = &seats->reservations;
    const struct identity *identity = &seats->seats[index].identity;
    int rank = seniority(seats, identity);
    if (rank == MAX_RESERVATIONS) {
        /* In a full list the newest goes: the oldest are the ones that are built in. */
        all->count = min_int(all->count + 1, MAX_RESERVATIONS);
        rank = all->count - 1;
    } else if (all->entries[rank].seat == index || seats->seats[all->entries[rank].seat].playing ||
               reserved_seat(seats, &seats->plugged[seats->seats[index].controller]) != NO_SEAT) {
        return;
    }
    all->entries[rank] = (struct reservation){*identity, index};
    seats->reservations_changed = true;
}

/* The seat in a game that waits for this controller: its own, or its model's on another port. */
static int awaiting_seat(const struct seats *seats, const struct plugged *plugged)
{
    int found = NO_SEAT;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct seat *seat = &seats->seats[i];
        if (!seat->playing || seat->controller != NO_CONTROLLER ||
            seat->keys != plugged->controller.keys)
            continue;
        if (identity_equal(&seat->identity, &plugged->identity))
            return i;
        if (strcmp(seat->identity.model, plugged->identity.model) == 0 &&
            reserved_seat(seats, plugged) == NO_SEAT)
            found = i;
    }
    return found;
}

bool seats_arrive(struct seats *seats, int id, const struct controller *controller)
{
    struct plugged *plugged = &seats->plugged[id];
    *plugged = (struct plugged){true, *controller, identity_of(controller)};
    int index = awaiting_seat(seats, plugged), reserved = reserved_seat(seats, plugged);
    if (index == NO_SEAT && reserved != NO_SEAT)
        sit(seats, reserved, id, 0);
    while (index != NO_SEAT) {
        sit(seats, index, id, seats->seats[index].key_set);
        /* One keyboard may carry several players of the game. */
        index = controller->keys ? awaiting_seat(seats, plugged) : NO_SEAT;
    }
    return !controller->keys && seniority(seats, &plugged->identity) == MAX_RESERVATIONS;
}

void seats_leave(struct seats *seats, int id)
{
    seats->plugged[id].present = false;
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (seats->seats[i].controller == id)
            seats->seats[i].controller = NO_CONTROLLER;
}

struct input seats_route(struct seats *seats, const struct mappings *mappings,
                         const struct press *raw)
{
    int id = raw->controller;
    struct press press = mappings_apply(mappings, &seats->plugged[id].identity, *raw);
    if (press.borrowed && held_seat(seats, id, THIRD_KEY_SET) != NO_SEAT) {
        /* Enter is that player's third button, and an I-PAC lets anybody send Esc. */
        press.key_set = THIRD_KEY_SET;
        press.action = press.action == ACTION_CONFIRM ? ACTION_CONFIRM : ACTION_NONE;
    }
    if (press.down && action_is_button(press.action))
        vacate_borrowed_seat(seats, id);
    struct input input = {held_seat(seats, id, press.key_set), press.action, press.down, *raw};
    if (input.seat == NO_SEAT)
        input.seat = vacant_seat(seats, id, press.key_set);
    else if (seats->seats[input.seat].playing && seats->seats[input.seat].controller != id)
        input.seat = NO_SEAT; /* the same keys on another keyboard */
    if (input.seat != NO_SEAT && press.down && action_is_button(press.action)) {
        sit(seats, input.seat, id, press.key_set);
        if (!seats->seats[input.seat].keys)
            reserve(seats, input.seat);
    }
    return input;
}

int seats_offer(const struct seats *seats, int id, bool *taken)
{
    int index = held_seat(seats, id, 0);
    *taken = index != NO_SEAT;
    return *taken ? index : vacant_seat(seats, id, 0);
}

int seats_missing(const struct seats *seats)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (seats->seats[i].playing && seats->seats[i].controller == NO_CONTROLLER)
            return i;
    return NO_SEAT;
}

void seats_end_game(struct seats *seats)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        seats->seats[i].playing = false;
}

void seats_release_keys(struct seats *seats)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (seats->seats[i].keys && !seats->seats[i].playing)
            seats->seats[i].controller = NO_CONTROLLER;
}

void seats_forget(struct seats *seats)
{
    seats->reservations.count = 0;
    for (int i = 0; i < MAX_PLAYERS; i++)
        seats->seats[i] = (struct seat){.controller = NO_CONTROLLER};
}

/* A port is like "usb-3f980000.usb-1.3/input0", with "#2" after it for a board's second pad. */
void seats_write_short_port(const struct seats *seats, int id, struct buffer *out)
{
    static const char USUAL_INTERFACE[] = "/input0";
    const struct controller *own = &seats->plugged[id].controller;
    size_t shared = SIZE_MAX;
    for (int other = 0; other < MAX_CONTROLLERS; other++) {
        const struct controller *twin = &seats->plugged[other].controller;
        if (!seats->plugged[other].present || strcmp(twin->name, own->name) != 0 ||
            strcmp(twin->port, own->port) == 0)
            continue;
        size_t same = 0;
        while (same < shared && own->port[same] == twin->port[same])
            same++;
        shared = same;
    }
    if (shared == SIZE_MAX)
        return;
    while (shared > 0 && own->port[shared - 1] != '-')
        shared--;
    const char *port = own->port + shared, *usual = strstr(port, USUAL_INTERFACE);
    if (usual)
        buffer_print(out, "%.*s%s", (int)(usual - port), port, usual + strlen(USUAL_INTERFACE));
    else
        buffer_print(out, "%s", port);
}
