/* The list of maps that come with the game, and the titles of their chapters. */
#include "model/catalogue/bundled.h"

#include <glib/gi18n.h>

const RtBundled rt_bundled[] = {
    {"steps", N_("Steps"), RT_RATING_VERY_EASY},
    {"chair", N_("Chair"), RT_RATING_VERY_EASY},
    {"boot", N_("Boot"), RT_RATING_VERY_EASY},
    {"bottle", N_("Bottle"), RT_RATING_VERY_EASY},
    {"hammer", N_("Hammer"), RT_RATING_VERY_EASY},
    {"magnet", N_("Magnet"), RT_RATING_VERY_EASY},
    {"spiral", N_("Spiral"), RT_RATING_VERY_EASY},
    {"hook", N_("Hook"), RT_RATING_VERY_EASY},
    {"shirt", N_("T-Shirt"), RT_RATING_VERY_EASY},
    {"flag", N_("Flag"), RT_RATING_VERY_EASY},
    {"music", N_("Notes"), RT_RATING_VERY_EASY},
    {"hat", N_("Top Hat"), RT_RATING_VERY_EASY},
    {"ladder", N_("Ladder"), RT_RATING_EASY},
    {"dog", N_("Dog"), RT_RATING_EASY},
    {"mushroom", N_("Mushroom"), RT_RATING_EASY},
    {"window", N_("Window"), RT_RATING_EASY},
    {"cactus", N_("Cactus"), RT_RATING_EASY},
    {"glasses", N_("Glasses"), RT_RATING_EASY},
    {"mug", N_("Mug"), RT_RATING_EASY},
    {"padlock", N_("Padlock"), RT_RATING_EASY},
    {"elephant", N_("Elephant"), RT_RATING_EASY},
    {"television", N_("Television"), RT_RATING_EASY},
    {"key", N_("Key"), RT_RATING_EASY},
    {"temple", N_("Temple"), RT_RATING_MEDIUM},
    {"snowman", N_("Snowman"), RT_RATING_MEDIUM},
    {"teapot", N_("Teapot"), RT_RATING_MEDIUM},
    {"camera", N_("Camera"), RT_RATING_MEDIUM},
    {"helicopter", N_("Helicopter"), RT_RATING_MEDIUM},
    {"truck", N_("Truck"), RT_RATING_MEDIUM},
    {"crown", N_("Crown"), RT_RATING_MEDIUM},
    {"umbrella", N_("Umbrella"), RT_RATING_MEDIUM},
    {"trophy", N_("Trophy"), RT_RATING_MEDIUM},
    {"anchor", N_("Anchor"), RT_RATING_HARD},
    {"owl", N_("Owl"), RT_RATING_HARD},
    {"heart", N_("Heart"), RT_RATING_HARD},
    {"lighthouse", N_("Lighthouse"), RT_RATING_HARD},
    {"train", N_("Train"), RT_RATING_HARD},
    {"castle", N_("Castle"), RT_RATING_HARD},
    {"fir", N_("Fir Tree"), RT_RATING_HARD},
    {"sailboat", N_("Sailboat"), RT_RATING_HARD},
    {"cat", N_("Cat"), RT_RATING_VERY_HARD},
    {"robot", N_("Robot"), RT_RATING_VERY_HARD},
    {"fish", N_("Fish"), RT_RATING_VERY_HARD},
    {"rocket", N_("Rocket"), RT_RATING_VERY_HARD},
    {"house", N_("House"), RT_RATING_VERY_HARD},
    {"butterfly", N_("Butterfly"), RT_RATING_VERY_HARD},
    {"bridge", N_("Bridge"), RT_RATING_VERY_HARD},
    {0},
};

const char *rt_chapter_title(RtRating chapter)
{
    static const char *const titles[RT_N_RATINGS] = {
        N_("1. First Lines"), N_("2. Forks and Loops"), N_("3. Finding the Way"),
        N_("4. Twists and Turns"), N_("5. Masterpieces")};
    return _(titles[chapter]);
}
