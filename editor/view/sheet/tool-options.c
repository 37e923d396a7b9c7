/* The options of the current tool. */
#include "editor/view/sheet/tool-options.h"

#include "input/key-names.h"
#include "look/widget-updates.h"
#include "shell/focus.h"
#include "sound/speech.h"

struct _RtToolOptions {
    GtkBox parent;
    GtkWidget *pen;
    GtkWidget *words; /* made when the Text tool is first chosen */
    GtkEntry *text;
    RtEditing *editing;
    RtLetterSize size;
};

G_DEFINE_FINAL_TYPE(RtToolOptions, rt_tool_options, GTK_TYPE_BOX)

static void write_word(RtToolOptions *self)
{
    rt_editing_set_text(self->editing, gtk_entry_get_text(self->text), self->size);
    const GError *fault = self->editing->word_error;
    rt_widget_set_class(GTK_WIDGET(self->text), "error", fault != NULL);
    if (fault)
        rt_speech_say(self, fault->message);
}

static void go_to_sheet(GtkWidget *field)
{
    rt_focus_reset(GTK_WINDOW(gtk_widget_get_toplevel(field)));
}

static void show_tool(RtToolOptions *self)
{
    gtk_widget_set_visible(self->pen, self->editing->tool->kind == RT_TOOL_DRIVEN);
    if (self->editing->tool->uses_text && !self->words) {
        g_autoptr(GtkBuilder) builder =
            gtk_builder_new_from_resource("/org/rolltrace/word-options.ui");
        self->words = GTK_WIDGET(gtk_builder_get_object(builder, "words"));
        self->text = GTK_ENTRY(gtk_builder_get_object(builder, "text"));
        gtk_container_add(GTK_CONTAINER(self), self->words);
        g_signal_connect_swapped(self->text, "changed", G_CALLBACK(write_word), self);
        g_signal_connect(self->text, "activate", G_CALLBACK(go_to_sheet), NULL);
    }
    if (self->words)
        gtk_widget_set_visible(self->words, self->editing->tool->uses_text);
}

static void choose_size(GSimpleAction *action, GVariant *id, gpointer data)
{
    static const char *const ids[RT_N_LETTER_SIZES] = {"small", "medium", "large"};
    RtToolOptions *self = data;
    for (RtLetterSize size = 0; size < RT_N_LETTER_SIZES; size++) {
        if (g_str_equal(ids[size], g_variant_get_string(id, NULL))) {
            g_simple_action_set_state(action, id);
            self->size = size;
            if (self->text)
                write_word(self);
        }
    }
}

void rt_tool_options_attach(RtToolOptions *self, RtEditing *editing, GActionMap *actions)
{
    static const GActionEntry letters = {
        .name = "letters", .parameter_type = "s", .state = "'small'", .change_state = choose_size};
    self->editing = editing;
    g_action_map_add_action_entries(actions, &letters, 1, self);
    g_signal_connect_object(editing, "changed", G_CALLBACK(show_tool), self, G_CONNECT_SWAPPED);
}

void rt_tool_options_focus_word(RtToolOptions *self)
{
    g_return_if_fail(self->text);
    gtk_widget_grab_focus(GTK_WIDGET(self->text));
}

static void rt_tool_options_class_init(RtToolOptionsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/tool-options.ui");
    gtk_widget_class_bind_template_child(widget_class, RtToolOptions, pen);
}

static void rt_tool_options_init(RtToolOptions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autofree char *words = gtk_widget_get_tooltip_text(self->pen);
    g_autofree char *tooltip = rt_key_names_fill(words, RT_SCOPES_DRAWING);
    gtk_widget_set_tooltip_text(self->pen, tooltip);
}
