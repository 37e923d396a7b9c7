/* Test Play runs the map being edited with the game's own driver. Nothing is saved or ranked. */
#pragma once

#include "model/par/par.h"
#include "model/run/driver.h"

#include <gtk/gtk.h>

#define RT_TYPE_TEST_PLAY (rt_test_play_get_type())
G_DECLARE_FINAL_TYPE(RtTestPlay, rt_test_play, RT, TEST_PLAY, GtkBox)

/* Adds the action group "test" to `window`, in which the caller must place the widget. */
RtTestPlay *rt_test_play_new(GtkWindow *window, RtClock clock);

GtkWidget *rt_test_play_get_canvas(RtTestPlay *test);

/* Plays back `route`. If it is NULL, the user steers. */
void rt_test_play_start(RtTestPlay *test, const RtPattern *pattern, RtSpeed speed,
                        const char *route);
void rt_test_play_stop(RtTestPlay *test);
gboolean rt_test_play_is_on(RtTestPlay *test);
void rt_test_play_set_par(RtTestPlay *test, RtParFigure par);

/* Call this for each key press. It returns TRUE if the key comes so soon after Test Play ended that
 * it should be ignored, so that Q pressed twice does not also close the window. */
gboolean rt_test_play_ignores_key(RtTestPlay *test);
