/* Test Play: a map as it stands, unsaved and unranked, on the game's own driver. */
#pragma once

#include "model/par/par.h"
#include "model/run/driver.h"

#include <gtk/gtk.h>

#define RT_TYPE_TEST_PLAY (rt_test_play_get_type())
G_DECLARE_FINAL_TYPE(RtTestPlay, rt_test_play, RT, TEST_PLAY, GtkBox)

RtTestPlay *rt_test_play_new(RtClock clock);

/* Owned by the widget. The window must insert it as "test". */
GActionGroup *rt_test_play_get_actions(RtTestPlay *test);
GtkWidget *rt_test_play_get_canvas(RtTestPlay *test);

/* A `route` is played back; with NULL the user steers. */
void rt_test_play_start(RtTestPlay *test, const RtPattern *pattern, RtSpeed speed,
                        const char *route);
void rt_test_play_stop(RtTestPlay *test);
gboolean rt_test_play_is_on(RtTestPlay *test);
void rt_test_play_set_par(RtTestPlay *test, RtParFigure par);

/* Reports a key press. TRUE if it comes so soon after the stop that it is to be ignored: a doubled
 * Q must not go on to close the window. */
gboolean rt_test_play_swallows_key(RtTestPlay *test);
