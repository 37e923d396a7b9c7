/* The libFuzzer target for the format that FORMAT names. Whatever it reads must be written in a
 * way that reads back the same, and whatever it refuses must get a message that can be shown. */
#include "tests/harness/support.h"

#include "editor/model/document/recovery.h"
#include "model/craps/history.h"
#include "model/craps/roll-script.h"
#include "model/craps/roster-file.h"
#include "model/map/code.h"
#include "model/map/map-file.h"
#include "model/map/map-order.h"
#include "model/map/pack.h"
#include "model/run/challenge.h"
#include "model/run/records-file.h"
#include "model/store/journal.h"
#include "model/store/preferences.h"

/* No fuzzer guesses a checksum, so text without a sound code is given one. */
static gpointer parse_code(const char *text, G_GNUC_UNUSED RtReadReport *reading, GError **error)
{
    g_autofree char *found = rt_code_find(text, NULL);
    g_auto(RtBits) bits = rt_bits_new(NULL);
    for (const char *at = text; *at; at++)
        if (rt_bits_is_digit(*at))
            g_string_append_c(bits.digits, *at);
    g_autofree char *sealed = rt_code_encode(&bits);
    return rt_challenge_parse(found ? found : sealed, error);
}

static char *print_code(gconstpointer challenge)
{
    if (((const RtChallenge *)challenge)->handle)
        rt_challenge_measure(challenge);
    return rt_challenge_print(challenge);
}

const RtFormat rt_code_format = {parse_code, print_code, NULL, (GDestroyNotify)rt_challenge_free,
                                 FALSE};

/* An evening is only played, and never written. */
static gpointer parse_evening(const char *text, G_GNUC_UNUSED RtReadReport *reading, GError **error)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    return rt_roll_script_play(text, rows, error) ? g_strdup("") : NULL;
}

static char *print_evening(gconstpointer nothing)
{
    return g_strdup(nothing);
}

const RtFormat rt_roll_script_format = {parse_evening, print_evening, NULL, g_free, FALSE};

#ifndef FORMAT
#define FORMAT rt_roster_format
#endif

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_autofree char *first = reread(&FORMAT, (const char *)data, (gssize)size);
    g_assert_true(g_utf8_validate(first, -1, NULL));
    /* GKeyFile keeps the comments and blank lines of preferences, but not in their places. */
    if (g_str_has_prefix(first, "refused: ") || &FORMAT == &rt_preferences_format)
        return 0;
    g_autofree char *second = reread(&FORMAT, first, -1);
    g_assert_cmpstr(first, ==, second);
    return 0;
}
