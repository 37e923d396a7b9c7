/* The libFuzzer target for the format that FORMAT names. Whatever it reads must be written in a
 * way that reads back the same, and whatever it refuses must get a message that can be shown. */
#include "support.h"

#include "editor/model/recovery.h"
#include "model/craps/history.h"
#include "model/craps/roster-file.h"
#include "model/map/map-file.h"
#include "model/run/records-file.h"
#include "model/store/preferences.h"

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
