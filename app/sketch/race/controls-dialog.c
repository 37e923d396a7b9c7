/* The Controls dialog, where the racers choose their keys. */
#include "sketch/race/controls-dialog.h"

#include "input/controls.h"
#include "input/key-names.h"
#include "look/widget-updates.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

typedef struct {
    RtControlsDialog *dialog;
    RtSide side;
    RtControl control;
    GtkButton *button;
} KeyButton;

struct _RtControlsDialog {
    GtkDialog parent;
    GtkGrid *grid;
    GtkLabel *message;
    GtkWidget *reset;
    GtkWidget *pad_part;
    GtkLabel *pad_buttons;
    GtkLabel *pad_names;

    RtSyncedFile *preferences;
    RtGamepads *pads;
    KeyButton key_buttons[RT_N_SIDES][RT_N_CONTROLS];
    const KeyButton *waiting; /* the button that is waiting for a new key, or NULL */
};

G_DEFINE_FINAL_TYPE(RtControlsDialog, rt_controls_dialog, GTK_TYPE_DIALOG)

static void show_keys(RtControlsDialog *self)
{
    const RtControls controls = rt_controls_get(self->preferences);
    for (RtSide side = 0; side < RT_N_SIDES; side++) {
        for (RtControl control = 0; control < RT_N_CONTROLS; control++) {
            const KeyButton *key_button = &self->key_buttons[side][control];
            g_autofree char *key = key_button == self->waiting
                                       ? g_strdup(_("Press a key…"))
                                       : rt_key_names_spell(controls.keys[side][control]);
            g_autofree char *name =
                g_strdup_printf("%s, %s: %s", rt_side_title(side), rt_control_title(control), key);
            gtk_button_set_label(key_button->button, key);
            rt_speech_name(key_button->button, name);
            rt_widget_set_class(GTK_WIDGET(key_button->button), "suggested-action",
                                key_button == self->waiting);
        }
    }
}

static void show_message(RtControlsDialog *self, const char *text, gboolean error)
{
    rt_label_show_message(self->message, text, error);
    if (error)
        rt_speech_say(self, text);
}

static void wait_for_key(RtControlsDialog *self, const KeyButton *key_button)
{
    self->waiting = key_button;
    show_keys(self);
    show_message(self,
                 key_button ? _("Press the new key, or Esc to keep the old one.")
                            : _("Choose a key to change it."),
                 FALSE);
}

static void key_button_clicked(const KeyButton *key_button)
{
    wait_for_key(key_button->dialog, key_button->dialog->waiting == key_button ? NULL : key_button);
}

static void assign(RtControlsDialog *self, guint place)
{
    RtControls controls = rt_controls_get(self->preferences);
    g_autoptr(GError) error = NULL;
    if (!rt_controls_assign(&controls, self->waiting->side, self->waiting->control, place,
                            &error)) {
        show_message(self, error->message, TRUE);
        return;
    }
    rt_controls_save(&controls, self->preferences);
    wait_for_key(self, NULL);
}

static gboolean rt_controls_dialog_key_press(GtkWidget *widget, GdkEventKey *event)
{
    RtControlsDialog *self = RT_CONTROLS_DIALOG(widget);
    const RtKey key = rt_keys_read(GTK_WINDOW(widget), event);
    /* Ignore auto-repeat, or a key just chosen, such as Space or an arrow, would also act. */
    if (key.repeat && key.place != GDK_KEY_Tab)
        return GDK_EVENT_STOP;
    if (self->waiting && key.place == GDK_KEY_Escape) {
        wait_for_key(self, NULL);
        return GDK_EVENT_STOP;
    }
    if (self->waiting && key.place != GDK_KEY_Tab && !(key.modifiers & GDK_MOD1_MASK)) {
        assign(self, key.place);
        return GDK_EVENT_STOP;
    }
    if (self->waiting)
        wait_for_key(self, NULL);
    return GTK_WIDGET_CLASS(rt_controls_dialog_parent_class)->key_press_event(widget, event);
}

static void reset(RtControlsDialog *self)
{
    rt_controls_save(NULL, self->preferences);
    wait_for_key(self, NULL);
    show_message(self, _("The keys are as they were at first."), FALSE);
    rt_speech_say(self, gtk_label_get_text(self->message));
}

static void show_pads(RtControlsDialog *self)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (RtSide side = 0; side < RT_N_SIDES; side++) {
        const char *name = rt_gamepads_get_name(self->pads, side);
        if (name) {
            g_string_append(text, text->len ? "\n" : "");
            g_string_append_printf(text, _("%s: %s"), rt_side_title(side), name);
        }
    }
    gtk_label_set_text(self->pad_names, text->len ? text->str : _("No gamepad is plugged in."));
}

RtControlsDialog *rt_controls_dialog_new(RtSyncedFile *preferences, RtGamepads *pads)
{
    RtControlsDialog *self = g_object_new(RT_TYPE_CONTROLS_DIALOG, NULL);
    self->preferences = preferences;
    self->pads = pads;
    g_signal_connect_object(preferences, "changed", G_CALLBACK(show_keys), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(pads, "changed", G_CALLBACK(show_pads), self, G_CONNECT_SWAPPED);
    wait_for_key(self, NULL);
    g_autoptr(GError) error = NULL;
    if (!rt_controls_load(&(RtControls){0}, preferences, &error)) {
        g_autofree char *text =
            g_strdup_printf(_("The saved keys cannot be used. %s"), error->message);
        show_message(self, text, TRUE);
    }
    show_pads(self);
    return self;
}

static void rt_controls_dialog_class_init(RtControlsDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->key_press_event = rt_controls_dialog_key_press;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/controls-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtControlsDialog, grid);
    gtk_widget_class_bind_template_child(widget_class, RtControlsDialog, message);
    gtk_widget_class_bind_template_child(widget_class, RtControlsDialog, reset);
    gtk_widget_class_bind_template_child(widget_class, RtControlsDialog, pad_part);
    gtk_widget_class_bind_template_child(widget_class, RtControlsDialog, pad_buttons);
    gtk_widget_class_bind_template_child(widget_class, RtControlsDialog, pad_names);
}

static void add_row(RtControlsDialog *self, int row, RtControl control)
{
    gtk_grid_attach(self->grid,
                    g_object_new(GTK_TYPE_LABEL, "label", rt_control_title(control), "xalign", 0.0,
                                 "visible", TRUE, NULL),
                    0, row, 1, 1);
    for (RtSide side = 0; side < RT_N_SIDES; side++) {
        KeyButton *key_button = &self->key_buttons[side][control];
        *key_button =
            (KeyButton){self, side, control, g_object_new(GTK_TYPE_BUTTON, "visible", TRUE, NULL)};
        g_signal_connect_swapped(key_button->button, "clicked", G_CALLBACK(key_button_clicked),
                                 key_button);
        gtk_grid_attach(self->grid, GTK_WIDGET(key_button->button), 1 + (int)side, row, 1, 1);
    }
}

static void rt_controls_dialog_init(RtControlsDialog *self)
{
    static const RtControl rows[] = {RT_CONTROL_UP, RT_CONTROL_LEFT, RT_CONTROL_DOWN,
                                     RT_CONTROL_RIGHT, RT_CONTROL_STOP};
    gtk_widget_init_template(GTK_WIDGET(self));
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        add_row(self, 1 + (int)i, rows[i]);
    /* Each racer's keys stay on that racer's side, even in a right-to-left language. */
    gtk_widget_set_direction(GTK_WIDGET(self->grid), GTK_TEXT_DIR_LTR);
    g_autofree char *buttons =
        rt_key_names_fill(gtk_label_get_text(self->pad_buttons),
                          RT_SCOPES_SKETCH | RT_SCOPE_DICE | RT_SCOPE_GAME | RT_SCOPE_PAD);
    gtk_label_set_text(self->pad_buttons, buttons);
    gtk_widget_set_visible(self->pad_part, RT_HAS_GAMEPADS);
    g_signal_connect_swapped(self->reset, "clicked", G_CALLBACK(reset), self);
}
