/* Keeps the list of gamepads that the reader program reports, and gives each a side for races. The
 * reader is started only once there is an input device that the user may read, which on a desktop
 * means a game controller. */
#include "input/gamepads.h"

#include "input/pad-message.h"
#include "input/pad.h"
#include "model/io/installation.h"
#include "model/store/watch.h"

#include <glib-unix.h>
#include <glib/gstdio.h>

#define DEVICES "/dev/input"

enum {
    SETTLE_MS = 200, /* udev identifies a device only some time after it appears */
    NO_NUMBER = 0
};

enum {
    KEY,
    UNPLUGGED,
    CHANGED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

typedef struct {
    RtPad pad;
    RtGamepads *owner;
    RtSide side;
    char *name;
    guint number; /* NO_NUMBER after a reader ends, until the next one lists this pad */
} Gamepad;

struct _RtGamepads {
    GObject parent;
    GPtrArray *plugged; /* of Gamepad */
    gboolean in_use;
    GFileMonitor *folder;
    guint scan_timeout;

    int pipe;
    guint reading;       /* the source that reads the pipe; 0 while no reader runs */
    gboolean has_listed; /* the reader has got as far as listing the pads */
};

G_DEFINE_FINAL_TYPE(RtGamepads, rt_gamepads, G_TYPE_OBJECT)

static void set_in_use(RtGamepads *self, gboolean in_use)
{
    if (self->in_use == in_use)
        return;
    self->in_use = in_use;
    g_signal_emit(self, signals[CHANGED], 0);
}

static void emit_key(gpointer data, const RtKey *key)
{
    const Gamepad *gamepad = data;
    if (!key->released)
        set_in_use(gamepad->owner, TRUE);
    g_signal_emit(gamepad->owner, signals[KEY], 0, gamepad->side, key);
}

/* `name` may be NULL for any name. */
static Gamepad *find_gamepad(const RtGamepads *self, guint number, const char *name)
{
    for (guint i = 0; i < self->plugged->len; i++) {
        Gamepad *gamepad = self->plugged->pdata[i];
        if (gamepad->number == number && (!name || g_str_equal(gamepad->name, name)))
            return gamepad;
    }
    return NULL;
}

/* A pad that an earlier reader listed keeps its side. It can be recognized only by its name. */
static void plug_in(RtGamepads *self, guint number, const char *reported_name)
{
    g_autofree char *name = g_utf8_make_valid(reported_name, -1);
    Gamepad *gamepad = find_gamepad(self, NO_NUMBER, name);
    if (gamepad) {
        gamepad->number = number;
        return;
    }
    guint counts[RT_N_SIDES] = {0};
    for (guint i = 0; i < self->plugged->len; i++)
        counts[((Gamepad *)self->plugged->pdata[i])->side]++;
    const RtSide side = counts[RT_SIDE_LEFT] < counts[RT_SIDE_RIGHT] ? RT_SIDE_LEFT : RT_SIDE_RIGHT;
    gamepad = g_new(Gamepad, 1);
    *gamepad = (Gamepad){{.tell = emit_key, .data = gamepad}, self, side, g_strdup(name), number};
    g_ptr_array_add(self->plugged, gamepad);
    g_signal_emit(self, signals[CHANGED], 0);
}

static void unplug(RtGamepads *self, guint number)
{
    for (Gamepad *gamepad; (gamepad = find_gamepad(self, number, NULL));) {
        const RtSide side = gamepad->side;
        g_ptr_array_remove(self->plugged, gamepad);
        self->in_use = self->in_use && self->plugged->len > 0;
        g_signal_emit(self, signals[CHANGED], 0);
        g_signal_emit(self, signals[UNPLUGGED], 0, side);
    }
}

static void take_message(RtGamepads *self, const RtPadMessage *message)
{
    Gamepad *gamepad = find_gamepad(self, message->pad, NULL);
    self->has_listed |= message->kind == RT_PAD_ALL_LISTED;
    if (message->kind == RT_PAD_PLUGGED)
        plug_in(self, message->pad, message->name);
    else if (message->kind == RT_PAD_ALL_LISTED)
        unplug(self, NO_NUMBER);
    else if (message->kind == RT_PAD_UNPLUGGED)
        unplug(self, message->pad);
    else if (gamepad && message->kind == RT_PAD_BUTTON)
        rt_pad_button(&gamepad->pad, message->code, message->value != 0);
    else if (gamepad)
        rt_pad_axis(&gamepad->pad, message->code, message->value);
}

static void scan_soon(RtGamepads *self);

/* A reader that ended before listing the pads is restarted only when the devices change. */
static void reader_ended(RtGamepads *self)
{
    close(self->pipe);
    self->reading = 0;
    for (guint i = 0; i < self->plugged->len; i++) {
        Gamepad *gamepad = self->plugged->pdata[i];
        gamepad->number = NO_NUMBER;
        rt_pad_release_all(&gamepad->pad);
    }
    if (self->has_listed)
        scan_soon(self);
    else
        unplug(self, NO_NUMBER);
}

static gboolean read_message(int fd, G_GNUC_UNUSED GIOCondition condition, gpointer self)
{
    RtPadMessage message;
    if (read(fd, &message, sizeof message) != sizeof message) {
        reader_ended(self);
        return G_SOURCE_REMOVE;
    }
    take_message(self, &message);
    return G_SOURCE_CONTINUE;
}

static gboolean start_reader(RtGamepads *self)
{
    g_autofree char *built = rt_installation_path(RT_PAD_READER);
    g_autofree char *installed = rt_installation_path(RT_LIBEXECDIR_FROM_BINDIR "/" RT_PAD_READER);
    char *command[] = {g_file_test(built, G_FILE_TEST_IS_EXECUTABLE) ? built : installed, NULL};
    g_autoptr(GError) error = NULL;
    if (!g_spawn_async_with_pipes(NULL, command, NULL, G_SPAWN_CLOEXEC_PIPES, NULL, NULL, NULL,
                                  NULL, &self->pipe, NULL, &error)) {
        g_warning("Gamepads cannot be read: %s", error->message);
        return FALSE;
    }
    self->has_listed = FALSE;
    self->reading = g_unix_fd_add(self->pipe, G_IO_IN | G_IO_HUP, read_message, self);
    return TRUE;
}

static gboolean may_have_pads(void)
{
    g_autoptr(GDir) folder = g_dir_open(DEVICES, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(DEVICES, name, NULL);
        if (g_str_has_prefix(name, "event") && g_access(path, R_OK) == 0)
            return TRUE;
    }
    return FALSE;
}

static gboolean scan(gpointer data)
{
    RtGamepads *self = data;
    self->scan_timeout = 0;
    if (!may_have_pads() || !start_reader(self))
        unplug(self, NO_NUMBER);
    return G_SOURCE_REMOVE;
}

static void scan_soon(RtGamepads *self)
{
    g_clear_handle_id(&self->scan_timeout, g_source_remove);
    if (!self->reading)
        self->scan_timeout = g_timeout_add(SETTLE_MS, scan, self);
}

const char *rt_gamepads_get_name(RtGamepads *self, RtSide side)
{
    for (guint i = 0; i < self->plugged->len; i++) {
        const Gamepad *gamepad = self->plugged->pdata[i];
        if (gamepad->side == side)
            return gamepad->name;
    }
    return NULL;
}

RtScope rt_gamepads_get_scope(RtGamepads *self)
{
    return self->in_use ? RT_SCOPE_PAD : 0;
}

void rt_gamepads_put_down(RtGamepads *self)
{
    set_in_use(self, FALSE);
}

static void free_gamepad(gpointer gamepad)
{
    g_free(((Gamepad *)gamepad)->name);
    g_free(gamepad);
}

/* The reader ends when its pipe is closed. */
static void rt_gamepads_finalize(GObject *object)
{
    RtGamepads *self = RT_GAMEPADS(object);
    g_clear_handle_id(&self->scan_timeout, g_source_remove);
    g_clear_object(&self->folder);
    if (self->reading) {
        g_source_remove(self->reading);
        close(self->pipe);
    }
    g_ptr_array_unref(self->plugged);
    G_OBJECT_CLASS(rt_gamepads_parent_class)->finalize(object);
}

static void rt_gamepads_class_init(RtGamepadsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_gamepads_finalize;
    signals[KEY] = g_signal_new("key", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_POINTER);
    signals[UNPLUGGED] = g_signal_new("unplugged", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    signals[CHANGED] = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void rt_gamepads_init(RtGamepads *self)
{
    self->plugged = g_ptr_array_new_with_free_func(free_gamepad);
    if (!RT_HAS_GAMEPADS)
        return;
    /* The folder exists on any machine that has a keyboard. */
    g_autoptr(GFile) folder = g_file_new_for_path(DEVICES);
    self->folder = rt_watch_monitor_folder(folder);
    if (self->folder)
        g_signal_connect_object(self->folder, "changed", G_CALLBACK(scan_soon), self,
                                G_CONNECT_SWAPPED);
    scan(self);
}
