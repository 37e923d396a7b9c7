/* Keeps the list of gamepads that are plugged in, and gives each a side for races. */
#include "input/gamepads.h"

#include "input/pad-monitor.h"

enum {
    KEY,
    UNPLUGGED,
    CHANGED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

typedef struct {
    RtPad pad; /* must be first, because the monitor's RtPad pointer is cast to Gamepad */
    RtGamepads *owner;
    RtSide side;
    char *name;
} Gamepad;

struct _RtGamepads {
    GObject parent;
    RtPadMonitor *monitor;
    GPtrArray *plugged; /* of Gamepad */
    gboolean in_use;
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

static RtPad *plug_in(gpointer data, const char *name)
{
    RtGamepads *self = data;
    guint counts[RT_N_SIDES] = {0};
    for (guint i = 0; i < self->plugged->len; i++)
        counts[((Gamepad *)self->plugged->pdata[i])->side]++;
    Gamepad *gamepad = g_new(Gamepad, 1);
    *gamepad =
        (Gamepad){{.tell = emit_key, .data = gamepad},
                  self,
                  counts[RT_SIDE_LEFT] < counts[RT_SIDE_RIGHT] ? RT_SIDE_LEFT : RT_SIDE_RIGHT,
                  g_utf8_make_valid(name, -1)};
    g_ptr_array_add(self->plugged, gamepad);
    g_signal_emit(self, signals[CHANGED], 0);
    return &gamepad->pad;
}

static void unplug(gpointer data, RtPad *pad)
{
    RtGamepads *self = data;
    const RtSide side = ((Gamepad *)pad)->side;
    g_ptr_array_remove(self->plugged, pad);
    self->in_use = self->in_use && self->plugged->len > 0;
    g_signal_emit(self, signals[CHANGED], 0);
    g_signal_emit(self, signals[UNPLUGGED], 0, side);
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

static void rt_gamepads_finalize(GObject *object)
{
    g_clear_pointer(&RT_GAMEPADS(object)->monitor, rt_pad_monitor_free);
    g_ptr_array_unref(RT_GAMEPADS(object)->plugged);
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
    self->monitor = rt_pad_monitor_new(plug_in, unplug, self);
}
