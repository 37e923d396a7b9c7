/* One map's window: its parts, and keeping them in step with the document. */
#include "editor/view/editor-window-private.h"

#include "editor/model/font.h"
#include "editor/view/tool-bar.h"
#include "shell/common-actions.h"
#include "shell/drops.h"
#include "shell/file-notices.h"
#include "shell/focus.h"
#include "shell/menu-bar.h"
#include "shell/widget-updates.h"
#include "shell/window-size.h"

#include <glib/gi18n.h>

enum {
    DEFAULT_WIDTH = 1080,
    DEFAULT_HEIGHT = 720,
    DRAFT_DELAY_MS = 400
};

G_DEFINE_FINAL_TYPE(RtEditorWindow, rt_editor_window, GTK_TYPE_APPLICATION_WINDOW)

static void show_title(RtEditorWindow *self)
{
    g_autofree char *name = g_filename_display_basename(self->path);
    g_autofree char *subject = self->binding == RT_BINDING_REPLACES
                                   ? g_strdup_printf(_("New map for %s"), name)
                                   : g_strdup(name);
    g_autofree char *title =
        g_strdup_printf("%s%s – %s", rt_document_is_modified(self->editing->document) ? "*" : "",
                        subject, g_get_application_name());
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
}

static void show_status(RtEditorWindow *self)
{
    const RtEditing *editing = self->editing;
    const RtRect sheet = rt_document_get_sheet(editing->document);
    RtCell cell;
    if (!rt_sheet_get_pointer(self->sheet, &cell))
        cell = editing->cursor;
    rt_label_printf(self->place, _("Column %d, row %d"), cell.x, cell.y);
    rt_label_printf(self->size, "%d × %d", sheet.width, sheet.height);
    const gboolean lacking = editing->tool->writes && !rt_font_covers(editing->text);
    rt_label_printf(self->hint, "%s",
                    lacking ? _("The font has only Latin letters, digits, + and -.")
                            : _(editing->tool->hint));
    gtk_widget_set_visible(self->pen, editing->tool->kind == RT_TOOL_DRIVEN);
    gtk_widget_set_visible(GTK_WIDGET(self->text), editing->tool->writes);
}

void rt_editor_refresh(RtEditorWindow *self)
{
    rt_sheet_update(self->sheet, (RtRect){0});
    show_title(self);
    show_status(self);
    rt_editor_update_actions(self);
}

void rt_editor_window_keep_draft(RtEditorWindow *self)
{
    g_clear_handle_id(&self->draft_due, g_source_remove);
    rt_recovery_keep(self->recovery, self->editing->document, self->path);
}

static gboolean draft_is_due(gpointer data)
{
    RT_EDITOR_WINDOW(data)->draft_due = 0;
    rt_editor_window_keep_draft(data);
    return G_SOURCE_REMOVE;
}

static void document_changed(RtEditorWindow *self, const RtRect *cells)
{
    rt_sheet_update(self->sheet, *cells);
    if (rt_rect_area(*cells)) {
        rt_check_panel_recheck(self->check, self->editing->document);
        if (!self->draft_due)
            self->draft_due = g_timeout_add(DRAFT_DELAY_MS, draft_is_due, self);
    }
    rt_editor_refresh(self);
}

void rt_editor_set_document(RtEditorWindow *self, RtDocument *document)
{
    if (self->testing)
        rt_editor_toggle_test(self);
    rt_stepper_stop(self->stepper);
    g_signal_handlers_disconnect_by_data(self->editing->document, self);
    rt_editing_set_document(self->editing, document);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(document_changed), self);
    rt_editor_window_keep_draft(self);
    rt_sheet_zoom_to_fit(self->sheet);
    rt_check_panel_recheck(self->check, document);
    rt_editor_refresh(self);
}

static void checked(RtEditorWindow *self)
{
    rt_sheet_update_check(self->sheet);
    rt_editor_update_actions(self);
    rt_editor_show_test_par(self);
}

static void text_changed(RtEditorWindow *self)
{
    g_free(self->editing->text);
    self->editing->text = g_strdup(gtk_entry_get_text(self->text));
    show_status(self);
}

static void show_focus(RtEditorWindow *self)
{
    rt_widget_set_class(self->frame, "focused", gtk_widget_has_focus(GTK_WIDGET(self->sheet)));
}

GtkWidget *rt_editor_home(GtkWindow *window)
{
    RtEditorWindow *self = RT_EDITOR_WINDOW(window);
    return self->testing ? rt_play_view_get_canvas(self->play) : GTK_WIDGET(self->sheet);
}

RtEditorWindow *rt_editor_window_new(GtkApplication *application, const RtEditorCommons *commons,
                                     const char *data_folder, const char *path)
{
    RtEditorWindow *self = g_object_new(RT_TYPE_EDITOR_WINDOW, "application", application, NULL);
    GtkWindow *window = GTK_WINDOW(self);
    self->commons = commons;
    self->data_folder = g_strdup(data_folder);
    self->editing = rt_editing_new();
    self->stepper = rt_stepper_new(commons->clock, rt_editor_drive, self);
    self->recovery = rt_recovery_new(commons->queue, data_folder);
    /* In a group of its own, so that its dialogs hold up no other map. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, window);

    rt_common_actions_add(GTK_APPLICATION_WINDOW(self), "editor", data_folder, self->notices);
    rt_editor_add_actions(self);
    rt_tool_bar_fill(self->tools);
    rt_sheet_attach(self->sheet, self->editing, rt_check_panel_get(self->check));
    g_signal_connect_swapped(self->check, "checked", G_CALLBACK(checked), self);
    g_signal_connect_swapped(self->sheet, "pressed", G_CALLBACK(rt_editor_stop), self);
    g_signal_connect_swapped(self->sheet, "pointed", G_CALLBACK(rt_editor_refresh), self);
    g_signal_connect_swapped(self->sheet, "notify::has-focus", G_CALLBACK(show_focus), self);
    g_signal_connect_swapped(self->text, "changed", G_CALLBACK(text_changed), self);
    g_signal_connect_swapped(self->text, "activate", G_CALLBACK(gtk_widget_grab_focus),
                             self->sheet);

    rt_editor_load(self, path);
    rt_editor_offer_recovery(self);
    rt_file_notices_follow(self->notices, commons->preferences);
    rt_window_size_restore(window, commons->preferences, "editor", DEFAULT_WIDTH, DEFAULT_HEIGHT);
    rt_drops_accept(window, rt_editor_open_any);
    rt_focus_on_loss(GTK_WIDGET(self->sheet), G_CALLBACK(rt_editor_stop), self);
    rt_focus_keep_home(window, rt_editor_home);
    return self;
}

RtEditorWindow *rt_editor_window_find(GtkApplication *application, const char *path,
                                      gboolean as_new)
{
    for (const GList *window = gtk_application_get_windows(application); window;
         window = window->next) {
        RtEditorWindow *self = RT_IS_EDITOR_WINDOW(window->data) ? window->data : NULL;
        if (self && rt_file_same(self->path, path) &&
            (self->binding == RT_BINDING_REPLACES) == as_new)
            return self;
    }
    return NULL;
}

static gboolean rt_editor_window_delete(GtkWidget *widget, G_GNUC_UNUSED GdkEventAny *event)
{
    RtEditorWindow *self = RT_EDITOR_WINDOW(widget);
    if (!rt_editor_may_leave(self))
        return GDK_EVENT_STOP;
    rt_recovery_discard(self->recovery);
    rt_window_size_save(GTK_WINDOW(self), self->commons->preferences, "editor");
    return GDK_EVENT_PROPAGATE;
}

static void rt_editor_window_destroy(GtkWidget *widget)
{
    RtEditorWindow *self = RT_EDITOR_WINDOW(widget);
    if (self->stepper) {
        rt_queue_drain(self->commons->queue);
        g_signal_handlers_disconnect_by_data(self->editing->document, self);
        g_signal_handlers_disconnect_by_data(self->sheet, self);
        g_clear_handle_id(&self->draft_due, g_source_remove);
        g_clear_pointer(&self->stepper, rt_stepper_free);
        g_clear_pointer(&self->watch, rt_watch_free);
        g_clear_pointer(&self->found, rt_recovery_free);
    }
    GTK_WIDGET_CLASS(rt_editor_window_parent_class)->destroy(widget);
}

static void rt_editor_window_finalize(GObject *object)
{
    RtEditorWindow *self = RT_EDITOR_WINDOW(object);
    rt_recovery_free(self->recovery);
    rt_editing_free(self->editing);
    g_clear_pointer(&self->on_disk, g_bytes_unref);
    g_free(self->path);
    g_free(self->data_folder);
    G_OBJECT_CLASS(rt_editor_window_parent_class)->finalize(object);
}

static void rt_editor_window_class_init(RtEditorWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_editor_window_finalize;
    widget_class->destroy = rt_editor_window_destroy;
    widget_class->delete_event = rt_editor_window_delete;
    widget_class->key_press_event = rt_editor_key_press;
    g_type_ensure(RT_TYPE_CHECK_PANEL);
    g_type_ensure(RT_TYPE_NOTICES);
    g_type_ensure(RT_TYPE_SHEET);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/editor-window.ui");
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, tools);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, pen);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, text);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, notices);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, body);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, bar);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, workspace);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, frame);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, sheet);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, check);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, hint);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, place);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, size);
}

static void rt_editor_window_init(RtEditorWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkBuilder) menus = gtk_builder_new_from_resource("/org/rolltrace/editor-menus.ui");
    rt_tool_menu_fill(G_MENU(gtk_builder_get_object(menus, "tools")));
    self->recent = G_MENU(gtk_builder_get_object(menus, "recent"));
    rt_menu_bar_add(self->body, G_MENU_MODEL(gtk_builder_get_object(menus, "menubar")));
}
