/* The editor's window. It connects the models to the widgets, and routes key presses. */
#include "editor/view/editor-window.h"

#include "editor/view/files/draft-notices.h"
#include "editor/view/files/image-actions.h"
#include "editor/view/files/open-actions.h"
#include "editor/view/files/paste-actions.h"
#include "editor/view/files/recent-files.h"
#include "editor/view/files/save-actions.h"
#include "editor/view/files/save-words.h"
#include "editor/view/sheet/check-panel.h"
#include "editor/view/sheet/edit-actions.h"
#include "editor/view/sheet/tool-bar.h"
#include "editor/view/sheet/tool-options.h"
#include "editor/view/test-play.h"
#include "input/key-names.h"
#include "look/widget-updates.h"
#include "look/window-fit.h"
#include "model/io/file.h"
#include "model/io/shown-text.h"
#include "model/store/preferences.h"
#include "shell/actions.h"
#include "shell/common-actions.h"
#include "shell/dialogs.h"
#include "shell/drops.h"
#include "shell/file-notices.h"
#include "shell/focus.h"
#include "shell/images.h"
#include "shell/menu-bar.h"
#include "shell/window-size.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

enum {
    DEFAULT_WIDTH = 1080,
    DEFAULT_HEIGHT = 720,
    UNZOOMED_WIDTH = 1600, /* up to here, a larger window only gives the sheet more room */
    UNZOOMED_HEIGHT = 900,
};

struct _RtEditorWindow {
    GtkApplicationWindow parent;
    GtkContainer *tools;
    GtkContainer *mirrors;
    RtToolOptions *options;
    RtToast *toast;
    GtkWidget *test_button;
    GtkButton *save_button;
    GtkWidget *keep_button;
    RtNotices *notices;
    GtkBox *body;
    GtkWidget *bar;
    GtkWidget *workspace;
    GtkWidget *frame;
    RtSheet *sheet;
    RtCheckPanel *check_panel;
    GtkLabel *hint;
    GtkLabel *span;
    GtkLabel *place;
    GtkLabel *size;
    RtTestPlay *test; /* made for the first Test Play */

    const RtEditorShared *shared;
    RtOpenFile *file;
    RtEditing *editing;
    RtSteering *steering;
    RtCheck *check;
    RtEditActions *edit_actions;
    RtImageActions *image_actions;
    RtPasteActions *paste_actions;
    RtOpenActions *open_actions;
    RtLeaveQuestion *leave_question;
};

G_DEFINE_FINAL_TYPE(RtEditorWindow, rt_editor_window, GTK_TYPE_APPLICATION_WINDOW)

static gboolean is_testing(const RtEditorWindow *self)
{
    return self->test && rt_test_play_is_on(self->test);
}

static GtkWidget *default_focus_of(GtkWindow *window)
{
    RtEditorWindow *self = RT_EDITOR_WINDOW(window);
    return is_testing(self) ? rt_test_play_get_canvas(self->test) : GTK_WIDGET(self->sheet);
}

static gboolean replaces_file(const RtEditorWindow *self)
{
    return rt_open_file_get_state(self->file) == RT_OPEN_FILE_REPLACES;
}

static void show_title(RtEditorWindow *self)
{
    g_autofree char *name = g_filename_display_basename(rt_open_file_get_path(self->file));
    g_autofree char *subject = rt_shown_text(replaces_file(self) ? _("New Map") : name);
    g_autofree char *title =
        g_strdup_printf("%s%s – %s", rt_document_is_modified(self->editing->document) ? "*" : "",
                        subject, g_get_application_name());
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
}

static void show_file(RtEditorWindow *self)
{
    gtk_button_set_label(self->save_button,
                         replaces_file(self) ? _("Replace the Home Map") : _("Save"));
    /* The button that stands out is never the one that replaces another map. */
    rt_widget_set_class(GTK_WIDGET(self->save_button), "suggested-action", !replaces_file(self));
    rt_widget_set_class(self->keep_button, "suggested-action", replaces_file(self));
    show_title(self);
}

static void show_status(RtEditorWindow *self)
{
    const RtEditing *editing = self->editing;
    const RtRect sheet = rt_document_get_sheet(editing->document);
    const RtCell cell = rt_sheet_get_aim(self->sheet);
    rt_label_printf(self->place, _("Column %d, row %d"), cell.x, cell.y);
    rt_label_printf(self->size, "%d × %d", sheet.width, sheet.height);
    const RtRect span = rt_editing_get_span(editing);
    gtk_widget_set_visible(GTK_WIDGET(self->span), rt_rect_area(span) > 0);
    rt_label_printf(self->span, _("%d wide, %d high"), span.width, span.height);
    const GError *fault = editing->tool->uses_text ? editing->word_error : NULL;
    g_autofree char *hint = rt_key_names_fill(_(editing->tool->hint), RT_SCOPES_DRAWING);
    rt_label_printf(self->hint, "%s", fault ? fault->message : hint);
    rt_widget_set_class(GTK_WIDGET(self->hint), "loss", fault != NULL);
}

static void refresh(RtEditorWindow *self)
{
    rt_sheet_set_heading(self->sheet, rt_steering_get_heading(self->steering));
    show_title(self);
    show_status(self);
    rt_edit_actions_update(self->edit_actions, !is_testing(self), self->check);
}

static void follow_cursor(RtEditorWindow *self)
{
    const RtCell at = self->editing->cursor;
    const gboolean filled = rt_grid_get(rt_document_get_grid(self->editing->document), at);
    g_autofree char *words = g_strdup_printf(
        filled ? _("Column %d, row %d: a cell") : _("Column %d, row %d: empty"), at.x, at.y);
    g_autofree char *announcement = g_strjoin(
        ". ", words,
        gtk_widget_get_visible(GTK_WIDGET(self->span)) ? gtk_label_get_text(self->span) : NULL,
        NULL);
    rt_speech_say(self, announcement);
    rt_sheet_follow_cursor(self->sheet);
    refresh(self);
}

static void document_changed(RtEditorWindow *self, const RtRect *cells)
{
    if (rt_rect_area(*cells) && rt_document_get_count(self->editing->document))
        rt_notices_hide(self->notices, RT_EMPTY_TOPIC);
    rt_sheet_update(self->sheet, *cells);
    refresh(self);
}

static void checked(RtEditorWindow *self)
{
    rt_check_panel_show(self->check_panel, self->check);
    if (self->check->state == RT_CHECK_EMPTY || (self->check->par && self->check->par->route))
        rt_notices_hide(self->notices, RT_PIECES_TOPIC);
    rt_sheet_update_check(self->sheet);
    rt_edit_actions_update(self->edit_actions, !is_testing(self), self->check);
    if (self->test)
        rt_test_play_set_par(self->test, rt_par_figure(self->check->par));
}

static void show_mode(RtEditorWindow *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->test), is_testing(self));
    gtk_widget_set_visible(self->workspace, !is_testing(self));
    gtk_widget_set_visible(self->bar, !is_testing(self));
    rt_focus_reset(GTK_WINDOW(self));
    checked(self);
}

static void end_test(RtEditorWindow *self)
{
    if (!is_testing(self))
        return;
    rt_test_play_stop(self->test);
    show_mode(self);
}

/* Starts Test Play. `route` is played back; if it is NULL, the user steers. */
static void begin_test(RtEditorWindow *self, const char *route)
{
    rt_steering_stop(self->steering);
    g_autoptr(GError) error = NULL;
    g_autoptr(RtPattern) pattern = rt_document_new_pattern(self->editing->document);
    if (!pattern || !rt_run_check_playable(pattern, &error)) {
        rt_notices_show(self->notices, RT_EMPTY_TOPIC,
                        error ? error->message : _("The sheet is empty."), RT_NOTICE_PLAIN, NULL,
                        NULL);
        return;
    }
    if (!self->test) {
        self->test = rt_test_play_new(GTK_WINDOW(self), self->shared->clock);
        gtk_box_pack_start(self->body, GTK_WIDGET(self->test), TRUE, TRUE, 0);
    }
    rt_test_play_start(self->test, pattern, rt_preferences_get_speed(self->shared->preferences),
                       route);
    show_mode(self);
}

static void toggle_test(RtEditorWindow *self)
{
    if (is_testing(self))
        end_test(self);
    else
        begin_test(self, NULL);
}

static void watch_route(RtEditorWindow *self)
{
    begin_test(self, self->check->par->route);
}

static void show_document(RtEditorWindow *self)
{
    RtDocument *document = rt_open_file_get_document(self->file);
    end_test(self);
    g_signal_handlers_disconnect_by_data(self->editing->document, self);
    rt_steering_stop(self->steering);
    rt_editing_set_document(self->editing, g_object_ref(document));
    g_signal_connect_swapped(document, "changed", G_CALLBACK(document_changed), self);
    rt_sheet_zoom_to_fit(self->sheet);
    rt_check_set_document(self->check, document);
}

/* Opens a map or imports an image. If a window already has the file open, it is raised instead. */
static void open_any(GtkWindow *window, const char *path)
{
    RtEditorWindow *self = RT_EDITOR_WINDOW(window);
    RtEditorWindow *open = rt_editor_window_find(gtk_window_get_application(window), path, FALSE);
    if (open) {
        gtk_window_present(GTK_WINDOW(open));
    } else if (rt_path_is_image(path)) {
        end_test(self);
        rt_image_actions_import(self->image_actions, rt_import_new(path));
    } else {
        rt_open_actions_open(self->open_actions, path);
    }
}

static void dropped(GtkWindow *window, const char *const *places)
{
    if (g_path_is_absolute(*places))
        open_any(window, *places);
    else
        rt_paste_actions_paste_text(RT_EDITOR_WINDOW(window)->paste_actions, *places);
}

/* A user who clicks with the Text tool before typing a word needs the text field next. */
static void sheet_pressed(RtEditorWindow *self)
{
    rt_steering_stop(self->steering);
    if (self->editing->tool->uses_text && !self->editing->word)
        rt_tool_options_focus_word(self->options);
}

static void show_focus(RtEditorWindow *self)
{
    rt_widget_set_class(self->frame, "focused", gtk_widget_has_focus(GTK_WIDGET(self->sheet)));
}

static RtScope scopes_at(RtEditorWindow *self, GtkWidget *focus)
{
    if (focus != default_focus_of(GTK_WINDOW(self)))
        return RT_SCOPE_AWAY |
               (is_testing(self) || GTK_IS_EDITABLE(focus) ? 0 : RT_SCOPE_WORKSPACE);
    if (is_testing(self))
        return RT_SCOPE_TEST_PLAY;
    return RT_SCOPES_DRAWING | (self->editing->tool->kind == RT_TOOL_DRIVEN ? RT_SCOPE_DRIVE : 0);
}

static gboolean rt_editor_window_key_press(GtkWidget *widget, GdkEventKey *event)
{
    RtEditorWindow *self = RT_EDITOR_WINDOW(widget);
    GtkWindow *window = GTK_WINDOW(widget);
    const RtKey key = rt_keys_read(window, event);
    GtkWidget *focus = rt_focus_ensure(window);
    /* A text field comes first, or Ctrl+C would copy cells instead of text. */
    const gboolean taken =
        GTK_IS_EDITABLE(focus)
            ? key.keyval != GDK_KEY_Escape && gtk_window_propagate_key_event(window, event)
            : key.plain && self->test && rt_test_play_ignores_key(self->test);
    return taken || rt_bindings_send(window, RT_SCOPE_EDITOR | scopes_at(self, focus), &key) ||
           GTK_WIDGET_CLASS(rt_editor_window_parent_class)->key_press_event(widget, event);
}

static gboolean rt_editor_window_key_release(GtkWidget *widget, GdkEventKey *event)
{
    const RtKey key = rt_keys_read(GTK_WINDOW(widget), event);
    if (is_testing(RT_EDITOR_WINDOW(widget)))
        rt_bindings_send(GTK_WINDOW(widget), RT_SCOPE_TEST_PLAY, &key);
    return GTK_WIDGET_CLASS(rt_editor_window_parent_class)->key_release_event(widget, event);
}

static void add_menus_and_actions(RtEditorWindow *self)
{
    static const RtAction actions[] = {{"test", G_CALLBACK(toggle_test)},
                                       {"watch", G_CALLBACK(watch_route)},
                                       {"close", G_CALLBACK(rt_close_window)}};
    GtkWindow *window = GTK_WINDOW(self);
    g_autoptr(GtkBuilder) menus = gtk_builder_new_from_resource("/org/rolltrace/editor-menus.ui");
    rt_tool_menu_fill(G_MENU(gtk_builder_get_object(menus, "tools")));
    rt_menu_bar_add(self->body, G_MENU_MODEL(gtk_builder_get_object(menus, "menubar")),
                    RT_SCOPES_DRAWING);
    rt_recent_files_add(self->file, G_MENU(gtk_builder_get_object(menus, "recent")),
                        G_ACTION_MAP(self));

    rt_actions_add(self, actions, G_N_ELEMENTS(actions), self);
    rt_common_actions_add(GTK_APPLICATION_WINDOW(self), "editor", RT_SCOPES_DRAWING,
                          rt_open_file_get_data_folder(self->file), self->notices);
    self->edit_actions =
        rt_edit_actions_add(window, self->editing, self->steering, self->sheet, self->options);
    self->leave_question = rt_leave_question_new(window, self->file, self->steering);
    self->image_actions = rt_image_actions_add(window, self->file, self->editing, self->notices,
                                               self->toast, self->leave_question);
    self->paste_actions = rt_paste_actions_add(window, self->editing, self->steering, self->sheet,
                                               self->image_actions, self->notices);
    rt_save_actions_add(window, self->file, self->steering, self->notices, self->toast,
                        self->leave_question, self->shared->preferences);
    self->open_actions =
        rt_open_actions_add(window, self->file, self->leave_question, self->notices, open_any);
}

static void connect_parts(RtEditorWindow *self)
{
    rt_sheet_attach(self->sheet, self->editing, self->check);
    g_signal_connect_swapped(self->file, "path-changed", G_CALLBACK(show_file), self);
    g_signal_connect_swapped(self->file, "loaded", G_CALLBACK(show_document), self);
    g_signal_connect_swapped(self->editing, "changed", G_CALLBACK(refresh), self);
    g_signal_connect_swapped(self->steering, "moved", G_CALLBACK(follow_cursor), self);
    g_signal_connect_swapped(self->check, "changed", G_CALLBACK(checked), self);
    g_signal_connect_swapped(self->sheet, "pressed", G_CALLBACK(sheet_pressed), self);
    g_signal_connect_swapped(self->sheet, "pointed", G_CALLBACK(show_status), self);
    g_signal_connect_swapped(self->sheet, "notify::has-focus", G_CALLBACK(show_focus), self);
    rt_focus_on_loss(GTK_WIDGET(self->sheet), G_CALLBACK(rt_steering_stop), self->steering);
}

RtEditorWindow *rt_editor_window_new(GtkApplication *application, const RtEditorShared *shared,
                                     const char *data_folder, const char *path)
{
    RtEditorWindow *self = g_object_new(RT_TYPE_EDITOR_WINDOW, "application", application, NULL);
    GtkWindow *window = GTK_WINDOW(self);
    self->shared = shared;
    self->file = rt_open_file_new(shared->queue, data_folder);
    self->editing = rt_editing_new();
    self->steering = rt_steering_new(self->editing, shared->preferences, shared->clock);
    self->check = rt_check_new(g_get_monotonic_time);
    /* The window has a group of its own, so that its modal dialogs block no other window. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, window);
    add_menus_and_actions(self);
    rt_tool_bar_fill(self->tools, self->mirrors);
    rt_tool_options_attach(self->options, self->editing, G_ACTION_MAP(self));
    connect_parts(self);

    rt_open_file_load(self->file, path);
    rt_draft_notices_add(self->notices, shared->queue, self->file, self->leave_question);
    rt_file_notices_follow(self->notices, shared->preferences);
    rt_window_size_restore(window, shared->preferences, "editor", DEFAULT_WIDTH, DEFAULT_HEIGHT);
    rt_window_fit_follow(window, UNZOOMED_WIDTH, UNZOOMED_HEIGHT);
    rt_drops_accept(window, dropped);
    rt_focus_keep_default(window, default_focus_of);
    return self;
}

RtEditorWindow *rt_editor_window_find(GtkApplication *application, const char *path,
                                      gboolean as_new)
{
    for (const GList *window = gtk_application_get_windows(application); window;
         window = window->next) {
        RtEditorWindow *self = RT_IS_EDITOR_WINDOW(window->data) ? window->data : NULL;
        if (self && rt_file_same(rt_open_file_get_path(self->file), path) &&
            replaces_file(self) == as_new)
            return self;
    }
    return NULL;
}

RtOpenFile *rt_editor_window_get_file(RtEditorWindow *self)
{
    return self->file;
}

static void close_now(RtEditorWindow *self)
{
    rt_open_file_discard_draft(self->file);
    rt_window_size_save(GTK_WINDOW(self), self->shared->preferences, "editor");
    gtk_widget_destroy(GTK_WIDGET(self));
}

static gboolean rt_editor_window_delete(GtkWidget *widget, G_GNUC_UNUSED GdkEventAny *event)
{
    rt_leave_question_ask(RT_EDITOR_WINDOW(widget)->leave_question, G_CALLBACK(close_now), widget);
    return GDK_EVENT_STOP;
}

/* Widgets still use the models as they are destroyed, so this only disconnects their signals. */
static void rt_editor_window_destroy(GtkWidget *widget)
{
    RtEditorWindow *self = RT_EDITOR_WINDOW(widget);
    g_signal_handlers_disconnect_by_data(self->editing->document, self);
    g_object_run_dispose(G_OBJECT(self->file));
    g_object_run_dispose(G_OBJECT(self->editing));
    g_object_run_dispose(G_OBJECT(self->steering));
    g_object_run_dispose(G_OBJECT(self->check));
    if (self->sheet)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->sheet), self);
    GTK_WIDGET_CLASS(rt_editor_window_parent_class)->destroy(widget);
}

static void rt_editor_window_finalize(GObject *object)
{
    RtEditorWindow *self = RT_EDITOR_WINDOW(object);
    g_object_unref(self->check);
    g_object_unref(self->steering);
    g_object_unref(self->editing);
    g_object_unref(self->file);
    G_OBJECT_CLASS(rt_editor_window_parent_class)->finalize(object);
}

static void rt_editor_window_class_init(RtEditorWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_editor_window_finalize;
    widget_class->destroy = rt_editor_window_destroy;
    widget_class->delete_event = rt_editor_window_delete;
    widget_class->key_press_event = rt_editor_window_key_press;
    widget_class->key_release_event = rt_editor_window_key_release;
    g_type_ensure(RT_TYPE_CHECK_PANEL);
    g_type_ensure(RT_TYPE_NOTICES);
    g_type_ensure(RT_TYPE_WINDOW_FIT);
    g_type_ensure(RT_TYPE_SHEET);
    g_type_ensure(RT_TYPE_TOAST);
    g_type_ensure(RT_TYPE_TOOL_OPTIONS);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/editor-window.ui");
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, tools);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, mirrors);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, options);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, toast);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, span);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, test_button);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, save_button);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, keep_button);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, notices);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, body);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, bar);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, workspace);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, frame);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, sheet);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, check_panel);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, hint);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, place);
    gtk_widget_class_bind_template_child(widget_class, RtEditorWindow, size);
}

static void rt_editor_window_init(RtEditorWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autofree char *key = rt_key_names_fill("{test}", RT_SCOPES_DRAWING);
    gtk_widget_set_tooltip_text(self->test_button, key);
}
