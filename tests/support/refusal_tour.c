#include "refusal_tour.h"

void tour_refusals(struct arcade *arcade, void (*look)(void))
{
    static const char *const REFUSALS[] = {
        "Free play needs no credit",
        "Each player needs a credit",
        "Insert coin",
        "Insert coin to join",
        "You play from the next round",
        "No pauses left",
        "Please pick other initials",
        "Wait a minute, then try again",
        "Wrong code",
        "Use 4 to 12 moves",
        "Not the same: nothing changed",
        "Only the service can do this",
        "This needs F2 or the code",
        "Switch off and on first",
        "A flag overrides this",
    };
    for (int i = 0; i < COUNT_OF(REFUSALS); i++) {
        arcade_refuse(arcade, REFUSALS[i]);
        look();
    }
}
