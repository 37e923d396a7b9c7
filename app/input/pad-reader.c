/* A small program that reads gamepads through libmanette, and writes their events to the game.
 *
 * libmanette loops for ever if a pad is unplugged while one of its events is unread, and only
 * ending the process can stop that. So it runs in this separate process, which a timer can end. */
#include "input/pad-message.h"

#include <glib-unix.h>
#include <libmanette.h>
#include <linux/input-event-codes.h>
#include <sys/time.h>

#define NUMBER_KEY "rt-number"

enum {
    CPU_LIMIT_US = 300000 /* the processor time allowed for one main loop iteration */
};

static void send_message(ManetteDevice *device, RtPadMessage message)
{
    message.pad = device ? GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(device), NUMBER_KEY)) : 0;
    if (write(STDOUT_FILENO, &message, sizeof message) != sizeof message)
        exit(EXIT_SUCCESS);
}

/* Xbox pads call their left button BTN_X, which is the code of BTN_NORTH, and their top one BTN_Y,
 * which is that of BTN_WEST. A mapping corrects that. Among pads without one, those that follow the
 * kernel's own layout have buttons for the triggers, and no BTN_C. */
static gboolean swaps_left_and_top(ManetteDevice *device)
{
    /* With a mapping, libmanette reports only mapped inputs, and SYN_REPORT is never one. */
    const gboolean mapped = !manette_device_has_input(device, EV_SYN, SYN_REPORT);
    return !mapped && (!manette_device_has_input(device, EV_KEY, BTN_TL2) ||
                       manette_device_has_input(device, EV_KEY, BTN_C));
}

static void send_button(ManetteDevice *device, const ManetteEvent *event)
{
    guint16 code = 0;
    if (!manette_event_get_button(event, &code))
        return;
    if ((code == BTN_X || code == BTN_Y) && swaps_left_and_top(device))
        code = code == BTN_X ? BTN_WEST : BTN_NORTH;
    const gboolean down = manette_event_get_event_type(event) == MANETTE_EVENT_BUTTON_PRESS;
    send_message(device, (RtPadMessage){.kind = RT_PAD_BUTTON, .code = code, .value = down});
}

/* A D-pad is reported as a hat only if libmanette has no mapping for the pad. */
static void send_axis(ManetteDevice *device, const ManetteEvent *event)
{
    guint16 code = 0;
    double value = 0;
    gint8 hat = 0;
    if (manette_event_get_absolute(event, &code, &value))
        send_message(device, (RtPadMessage){.kind = RT_PAD_AXIS, .code = code, .value = value});
    else if (manette_event_get_hat(event, &code, &hat))
        send_message(device, (RtPadMessage){.kind = RT_PAD_AXIS, .code = code, .value = hat});
}

static void connected(guint *count, ManetteDevice *device)
{
    const char *name = manette_device_get_name(device);
    RtPadMessage message = {.kind = RT_PAD_PLUGGED};
    g_strlcpy(message.name, name ? name : "", sizeof message.name);
    ++*count;
    g_object_set_data(G_OBJECT(device), NUMBER_KEY, GUINT_TO_POINTER(*count));
    send_message(device, message);
    g_signal_connect(device, "button-press-event", G_CALLBACK(send_button), NULL);
    g_signal_connect(device, "button-release-event", G_CALLBACK(send_button), NULL);
    g_signal_connect(device, "absolute-axis-event", G_CALLBACK(send_axis), NULL);
    g_signal_connect(device, "hat-axis-event", G_CALLBACK(send_axis), NULL);
}

static void disconnected(G_GNUC_UNUSED ManetteMonitor *monitor, ManetteDevice *device)
{
    send_message(device, (RtPadMessage){.kind = RT_PAD_UNPLUGGED});
}

static gboolean game_ended(G_GNUC_UNUSED int fd, G_GNUC_UNUSED GIOCondition condition,
                           G_GNUC_UNUSED gpointer data)
{
    exit(EXIT_SUCCESS);
}

int main(void)
{
    g_log_writer_default_set_use_stderr(TRUE);
    /* libmanette watches this folder, and GIO would poll for as long as it is missing. */
    g_autofree char *mappings = g_build_filename(g_get_user_config_dir(), "libmanette", NULL);
    (void)g_mkdir_with_parents(mappings, 0700);

    guint count = 0;
    ManetteMonitor *monitor = manette_monitor_new();
    g_signal_connect_swapped(monitor, "device-connected", G_CALLBACK(connected), &count);
    g_signal_connect(monitor, "device-disconnected", G_CALLBACK(disconnected), NULL);
    ManetteMonitorIter *iter = manette_monitor_iterate(monitor);
    for (ManetteDevice *device = NULL; manette_monitor_iter_next(iter, &device);)
        connected(&count, device);
    manette_monitor_iter_free(iter);
    send_message(NULL, (RtPadMessage){.kind = RT_PAD_ALL_LISTED});

    g_unix_fd_add(STDOUT_FILENO, G_IO_ERR | G_IO_HUP, game_ended, NULL);
    for (;;) {
        /* This timer counts only processor time, not waiting. Its signal ends the program. */
        setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_usec = CPU_LIMIT_US}, NULL);
        g_main_context_iteration(NULL, TRUE);
    }
}
