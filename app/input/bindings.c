/* The table that maps keys and gamepad buttons to actions, and the lookup in it. */
#include "input/bindings.h"

#define CTRL GDK_CONTROL_MASK
#define SHIFT GDK_SHIFT_MASK
#define BOTH_APPS (RT_SCOPE_GAME | RT_SCOPE_EDITOR)
#define AT_RUN (RT_SCOPE_RUN | RT_SCOPE_CARD)
#define ON_MAP (AT_RUN | RT_SCOPE_REPLAY)

const RtBinding rt_bindings[] = {
    /* Both programs. */
    {BOTH_APPS, 0, GDK_KEY_F1, RT_BINDING_ONCE, "win.help"},
    {BOTH_APPS, CTRL, GDK_KEY_question, RT_BINDING_ONCE, "win.shortcuts"},
    {BOTH_APPS, 0, GDK_KEY_F10, RT_BINDING_GTKS, "win.menus"},
    {BOTH_APPS, 0, GDK_KEY_F11, RT_BINDING_ONCE, "win.fullscreen"},
    {BOTH_APPS, CTRL, GDK_KEY_q, RT_BINDING_ONCE, "app.quit"},
    {RT_SCOPE_AWAY, 0, GDK_KEY_Escape, RT_BINDING_ONCE, "win.return"},

    /* The game. The arrows and Space are bound on the board even where they steer nothing, because
     * GTK would otherwise use them to move the focus. */
    {RT_SCOPE_GAME, CTRL, GDK_KEY_o, RT_BINDING_ONCE, "sketch.open"},
    {RT_SCOPE_GAME, CTRL, GDK_KEY_m, RT_BINDING_ONCE, "sketch.maps"},
    {RT_SCOPE_GAME, CTRL, GDK_KEY_t, RT_BINDING_ONCE, "sketch.top-ten"},
    {RT_SCOPE_GAME, CTRL, GDK_KEY_n, RT_BINDING_ONCE, "sketch.make"},
    {RT_SCOPE_GAME, CTRL, GDK_KEY_r, RT_BINDING_ONCE, "race.open"},
    {RT_SCOPE_GAME, CTRL, GDK_KEY_d, RT_BINDING_ONCE, "sketch.today"},
    {RT_SCOPE_GAME, CTRL | SHIFT, GDK_KEY_d, RT_BINDING_ONCE, "sketch.calendar"},
    {RT_SCOPE_GAME, CTRL, GDK_KEY_s, RT_BINDING_ONCE, "sketch.keep"},
    {RT_SCOPE_GAME, CTRL, GDK_KEY_c, RT_BINDING_ONCE, "sketch.copy"},
    {RT_SCOPE_GAME, CTRL, GDK_KEY_v, RT_BINDING_ONCE, "sketch.paste"},
    {RT_SCOPE_GAME, CTRL, GDK_KEY_k, RT_BINDING_ONCE, "win.controls"},
    {RT_SCOPE_GAME, CTRL, GDK_KEY_b, RT_BINDING_ONCE, "win.money"},
    {RT_SCOPE_GAME, 0, GDK_KEY_F9, RT_BINDING_ONCE, "app.sound"},
    {RT_SCOPE_SPLASH | ON_MAP, 0, GDK_KEY_x, RT_BINDING_ONCE, "sketch.random"},
    {RT_SCOPE_CARD, 0, GDK_KEY_l, RT_BINDING_ONCE, "sketch.slow-down"},
    {RT_SCOPE_DICE, 0, GDK_KEY_Return, RT_BINDING_ONCE, "craps.roll"},
    {RT_SCOPE_REPLAY, 0, GDK_KEY_space, RT_BINDING_ONCE, "sketch.pause"},
    {RT_SCOPE_REPLAY, 0, GDK_KEY_Left, RT_BINDING_REPEATS, "sketch.step-back"},
    {RT_SCOPE_REPLAY, 0, GDK_KEY_Right, RT_BINDING_REPEATS, "sketch.step-on"},
    {RT_SCOPE_REPLAY, 0, GDK_KEY_Up, RT_BINDING_ONCE, "sketch.faster"},
    {RT_SCOPE_REPLAY, 0, GDK_KEY_Down, RT_BINDING_ONCE, "sketch.slower"},
    {RT_SCOPE_SPLASH | AT_RUN, 0, GDK_KEY_space, RT_BINDING_ONCE, "sketch.stop"},
    {RT_SCOPE_SPLASH, 0, GDK_KEY_t, RT_BINDING_ONCE, "sketch.trace"},
    {RT_SCOPE_SPLASH | ON_MAP, 0, GDK_KEY_p, RT_BINDING_ONCE, "win.player"},
    {RT_SCOPE_SPLASH, 0, GDK_KEY_c, RT_BINDING_ONCE, "sketch.continue"},
    {RT_SCOPE_SPLASH, 0, GDK_KEY_m, RT_BINDING_ONCE, "sketch.make"},
    {RT_SCOPE_SPLASH, 0, GDK_KEY_q, RT_BINDING_ONCE, "app.quit"},
    {RT_SCOPE_SPLASH, 0, GDK_KEY_Left, RT_BINDING_ONCE, "sketch.trace"},
    {RT_SCOPE_SPLASH, 0, GDK_KEY_Up, RT_BINDING_ONCE, "sketch.trace"},
    {RT_SCOPE_SPLASH, 0, GDK_KEY_Down, RT_BINDING_ONCE, "sketch.trace"},
    {RT_SCOPE_SPLASH, 0, GDK_KEY_Right, RT_BINDING_ONCE, "sketch.trace"},
    {AT_RUN, 0, GDK_KEY_Left, RT_BINDING_HELD, "sketch.steer::left"},
    {AT_RUN, 0, GDK_KEY_Up, RT_BINDING_HELD, "sketch.steer::up"},
    {AT_RUN, 0, GDK_KEY_Down, RT_BINDING_HELD, "sketch.steer::down"},
    {AT_RUN, 0, GDK_KEY_Right, RT_BINDING_HELD, "sketch.steer::right"},
    {ON_MAP, 0, GDK_KEY_r, RT_BINDING_ONCE, "sketch.restart"},
    {ON_MAP, 0, GDK_KEY_q, RT_BINDING_ONCE, "sketch.end"},
    {RT_SCOPE_RUN, 0, GDK_KEY_h, RT_BINDING_ONCE, "sketch.hint"},
    {RT_SCOPE_RUN, 0, GDK_KEY_BackSpace, RT_BINDING_REPEATS, "sketch.take-back"},
    {RT_SCOPE_CARD | RT_SCOPE_REPLAY, 0, GDK_KEY_n, RT_BINDING_ONCE, "sketch.next"},
    {RT_SCOPE_CARD, 0, GDK_KEY_v, RT_BINDING_ONCE, "sketch.review"},
    {RT_SCOPE_HANDLE, 0, GDK_KEY_Return, RT_BINDING_GTKS, "sketch.accept-handle"},
    {RT_SCOPE_HANDLE, 0, GDK_KEY_Escape, RT_BINDING_ONCE, "sketch.keep-handle"},

    /* The casino table. */
    {RT_SCOPE_CASINO, 0, GDK_KEY_Left, RT_BINDING_REPEATS, "casino.move::left"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_Up, RT_BINDING_REPEATS, "casino.move::up"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_Down, RT_BINDING_REPEATS, "casino.move::down"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_Right, RT_BINDING_REPEATS, "casino.move::right"},
    {RT_SCOPE_CASINO, SHIFT, GDK_KEY_space, RT_BINDING_REPEATS, "casino.stake-exactly"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_space, RT_BINDING_REPEATS, "casino.stake"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_Delete, RT_BINDING_ONCE, "casino.take-down"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_BackSpace, RT_BINDING_ONCE, "casino.take-down"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_Return, RT_BINDING_ONCE, "casino.roll"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_1, RT_BINDING_ONCE, "casino.chip::1"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_2, RT_BINDING_ONCE, "casino.chip::2"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_3, RT_BINDING_ONCE, "casino.chip::3"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_4, RT_BINDING_ONCE, "casino.chip::4"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_5, RT_BINDING_ONCE, "casino.chip::5"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_6, RT_BINDING_ONCE, "casino.chip::6"},
    {RT_SCOPE_CASINO, CTRL, GDK_KEY_z, RT_BINDING_REPEATS, "casino.undo"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_c, RT_BINDING_ONCE, "casino.clear"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_r, RT_BINDING_ONCE, "casino.repeat"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_t, RT_BINDING_ONCE, "casino.full-odds"},
    /* These six letters are side by side on English, German, Spanish and French keyboards. */
    {RT_SCOPE_CASINO, 0, GDK_KEY_s, RT_BINDING_ONCE, "casino.seat::1"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_d, RT_BINDING_ONCE, "casino.seat::2"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_f, RT_BINDING_ONCE, "casino.seat::3"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_g, RT_BINDING_ONCE, "casino.seat::4"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_h, RT_BINDING_ONCE, "casino.seat::5"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_j, RT_BINDING_ONCE, "casino.seat::6"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_o, RT_BINDING_ONCE, "casino.outlook"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_p, RT_BINDING_ONCE, "win.player"},
    {RT_SCOPE_CASINO, 0, GDK_KEY_q, RT_BINDING_ONCE, "casino.leave"},

    /* The gallery. */
    {RT_SCOPE_GALLERY, CTRL, GDK_KEY_f, RT_BINDING_ONCE, "gallery.search"},
    {RT_SCOPE_GALLERY, CTRL, GDK_KEY_e, RT_BINDING_ONCE, "gallery.edit"},
    {RT_SCOPE_GALLERY, SHIFT, GDK_KEY_F2, RT_BINDING_ONCE, "gallery.rename-collection"},
    {RT_SCOPE_GALLERY, 0, GDK_KEY_F2, RT_BINDING_ONCE, "gallery.rename"},
    {RT_SCOPE_GALLERY, CTRL, GDK_KEY_d, RT_BINDING_ONCE, "gallery.duplicate"},
    {RT_SCOPE_GALLERY, CTRL, GDK_KEY_m, RT_BINDING_ONCE, "gallery.move"},
    {RT_SCOPE_GALLERY, CTRL, GDK_KEY_Left, RT_BINDING_ONCE, "gallery.earlier"},
    {RT_SCOPE_GALLERY, CTRL, GDK_KEY_Right, RT_BINDING_ONCE, "gallery.later"},
    {RT_SCOPE_GALLERY, SHIFT, GDK_KEY_Delete, RT_BINDING_ONCE, "gallery.delete-collection"},
    {RT_SCOPE_GALLERY, 0, GDK_KEY_Delete, RT_BINDING_ONCE, "gallery.delete"},
    {RT_SCOPE_GALLERY, CTRL, GDK_KEY_z, RT_BINDING_ONCE, "gallery.undo"},
    {RT_SCOPE_GALLERY, CTRL, GDK_KEY_s, RT_BINDING_ONCE, "gallery.keep"},
    {RT_SCOPE_GALLERY, CTRL, GDK_KEY_c, RT_BINDING_ONCE, "gallery.copy"},
    {RT_SCOPE_GALLERY, CTRL, GDK_KEY_v, RT_BINDING_ONCE, "gallery.paste"},
    {RT_SCOPE_GALLERY, CTRL, GDK_KEY_o, RT_BINDING_ONCE, "gallery.add"},
    {RT_SCOPE_GALLERY, CTRL | SHIFT, GDK_KEY_o, RT_BINDING_ONCE, "gallery.add-folder"},
    {RT_SCOPE_GALLERY, CTRL | SHIFT, GDK_KEY_e, RT_BINDING_ONCE, "gallery.export"},
    {RT_SCOPE_GALLERY, 0, GDK_KEY_Menu, RT_BINDING_ONCE, "gallery.menu"},
    {RT_SCOPE_GALLERY, SHIFT, GDK_KEY_F10, RT_BINDING_ONCE, "gallery.menu"},

    /* A race. The keys that players choose are translated to these: see controls.h. */
    {RT_SCOPE_RACE, 0, GDK_KEY_w, RT_BINDING_HELD, "race.steer-left::up"},
    {RT_SCOPE_RACE, 0, GDK_KEY_a, RT_BINDING_HELD, "race.steer-left::left"},
    {RT_SCOPE_RACE, 0, GDK_KEY_s, RT_BINDING_HELD, "race.steer-left::down"},
    {RT_SCOPE_RACE, 0, GDK_KEY_d, RT_BINDING_HELD, "race.steer-left::right"},
    {RT_SCOPE_RACE, 0, GDK_KEY_e, RT_BINDING_ONCE, "race.stop-left"},
    {RT_SCOPE_RACE, 0, GDK_KEY_Left, RT_BINDING_HELD, "race.steer-right::left"},
    {RT_SCOPE_RACE, 0, GDK_KEY_Up, RT_BINDING_HELD, "race.steer-right::up"},
    {RT_SCOPE_RACE, 0, GDK_KEY_Down, RT_BINDING_HELD, "race.steer-right::down"},
    {RT_SCOPE_RACE, 0, GDK_KEY_Right, RT_BINDING_HELD, "race.steer-right::right"},
    {RT_SCOPE_RACE, 0, GDK_KEY_space, RT_BINDING_ONCE, "race.stop-right"},
    {RT_SCOPE_RACE, 0, GDK_KEY_Return, RT_BINDING_ONCE, "race.start"},
    {RT_SCOPE_RACE, 0, GDK_KEY_r, RT_BINDING_ONCE, "race.start"},
    {RT_SCOPE_RACE, 0, GDK_KEY_n, RT_BINDING_ONCE, "race.next"},
    {RT_SCOPE_RACE, 0, GDK_KEY_q, RT_BINDING_ONCE, "race.end"},
    {RT_SCOPE_RACE, 0, GDK_KEY_Escape, RT_BINDING_ONCE, "race.end"},

    /* Gamepads. Directions arrive as arrow keys, and in a race A and B as the racer's Stop key. */
    {RT_SCOPE_GAME | RT_SCOPES_SKETCH | RT_SCOPE_CASINO | RT_SCOPE_RACE, 0, RT_PAD_START,
     RT_BINDING_ONCE, "win.pad-menu"},
    {RT_SCOPE_RUN, 0, RT_PAD_A, RT_BINDING_ONCE, "sketch.stop"},
    {RT_SCOPE_CARD, 0, RT_PAD_A, RT_BINDING_ONCE, "sketch.next"},
    {RT_SCOPE_RUN, 0, RT_PAD_B, RT_BINDING_ONCE, "sketch.take-back"},
    {RT_SCOPE_SPLASH, 0, RT_PAD_A, RT_BINDING_ONCE, "sketch.trace"},
    {RT_SCOPE_SPLASH, 0, RT_PAD_Y, RT_BINDING_ONCE, "sketch.continue"},
    {RT_SCOPE_HANDLE, 0, RT_PAD_A, RT_BINDING_ONCE, "sketch.accept-handle"},
    {RT_SCOPE_HANDLE, 0, RT_PAD_START, RT_BINDING_ONCE, "sketch.accept-handle"},
    {RT_SCOPE_HANDLE, 0, RT_PAD_B, RT_BINDING_ONCE, "sketch.keep-handle"},
    {RT_SCOPE_REPLAY, 0, RT_PAD_A, RT_BINDING_ONCE, "sketch.pause"},
    {ON_MAP | RT_SCOPE_HANDLE, 0, RT_PAD_Y, RT_BINDING_ONCE, "sketch.restart"},
    {RT_SCOPE_CARD, 0, RT_PAD_B, RT_BINDING_ONCE, "sketch.review"},
    {ON_MAP, 0, RT_PAD_SELECT, RT_BINDING_ONCE, "sketch.end"},
    {RT_SCOPE_RUN, 0, RT_PAD_RIGHT_SHOULDER, RT_BINDING_ONCE, "sketch.hint"},
    {RT_SCOPE_SPLASH | RT_SCOPE_CARD, 0, RT_PAD_RIGHT_SHOULDER, RT_BINDING_ONCE, "sketch.maps"},
    {RT_SCOPE_SPLASH | AT_RUN, 0, RT_PAD_LEFT_SHOULDER, RT_BINDING_ONCE, "race.open"},
    {RT_SCOPE_DICE, 0, RT_PAD_X, RT_BINDING_ONCE, "craps.roll"},
    {RT_SCOPE_DICE, 0, RT_PAD_A, RT_BINDING_ONCE, "craps.roll"},
    {RT_SCOPE_CASINO, 0, RT_PAD_A, RT_BINDING_ONCE, "casino.stake"},
    {RT_SCOPE_CASINO, 0, RT_PAD_B, RT_BINDING_ONCE, "casino.take-down"},
    {RT_SCOPE_CASINO, 0, RT_PAD_X, RT_BINDING_ONCE, "casino.roll"},
    {RT_SCOPE_CASINO, 0, RT_PAD_Y, RT_BINDING_ONCE, "casino.repeat"},
    {RT_SCOPE_CASINO, 0, RT_PAD_RIGHT_SHOULDER, RT_BINDING_ONCE, "win.player"},
    {RT_SCOPE_CASINO, 0, RT_PAD_LEFT_SHOULDER, RT_BINDING_ONCE, "casino.next-chip"},
    {RT_SCOPE_CASINO, 0, RT_PAD_SELECT, RT_BINDING_ONCE, "casino.leave"},
    {RT_SCOPE_RACE, 0, RT_PAD_Y, RT_BINDING_ONCE, "race.start"},
    {RT_SCOPE_RACE, 0, RT_PAD_RIGHT_SHOULDER, RT_BINDING_ONCE, "race.next"},
    {RT_SCOPE_RACE, 0, RT_PAD_SELECT, RT_BINDING_ONCE, "race.end"},

    /* The editor. */
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_q, RT_BINDING_ONCE, "win.close"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_w, RT_BINDING_ONCE, "win.close"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_n, RT_BINDING_ONCE, "win.new"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_o, RT_BINDING_ONCE, "win.open"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_s, RT_BINDING_ONCE, "win.save"},
    {RT_SCOPE_EDITOR, CTRL | SHIFT, GDK_KEY_s, RT_BINDING_ONCE, "win.save-as"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_m, RT_BINDING_ONCE, "win.save-to-my-maps"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_i, RT_BINDING_ONCE, "win.import"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_y, RT_BINDING_REPEATS, "win.redo"},
    {RT_SCOPE_EDITOR, CTRL | SHIFT, GDK_KEY_z, RT_BINDING_REPEATS, "win.redo"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_z, RT_BINDING_REPEATS, "win.undo"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_x, RT_BINDING_ONCE, "win.cut"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_c, RT_BINDING_ONCE, "win.copy"},
    {RT_SCOPE_EDITOR, CTRL | SHIFT, GDK_KEY_c, RT_BINDING_ONCE, "win.copy-code"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_v, RT_BINDING_ONCE, "win.paste"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_a, RT_BINDING_ONCE, "win.select-all"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_r, RT_BINDING_REPEATS, "win.rotate"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_j, RT_BINDING_ONCE, "win.join"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_plus, RT_BINDING_REPEATS, "win.zoom-in"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_equal, RT_BINDING_REPEATS, "win.zoom-in"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_minus, RT_BINDING_REPEATS, "win.zoom-out"},
    {RT_SCOPE_EDITOR, CTRL, GDK_KEY_0, RT_BINDING_ONCE, "win.zoom-fit"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_d, RT_BINDING_ONCE, "win.tool::drive"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_p, RT_BINDING_ONCE, "win.tool::pencil"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_e, RT_BINDING_ONCE, "win.tool::eraser"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_l, RT_BINDING_ONCE, "win.tool::line"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_r, RT_BINDING_ONCE, "win.tool::rectangle"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_o, RT_BINDING_ONCE, "win.tool::ellipse"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_f, RT_BINDING_ONCE, "win.tool::fill"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_t, RT_BINDING_ONCE, "win.tool::text"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_s, RT_BINDING_ONCE, "win.tool::start"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_m, RT_BINDING_ONCE, "win.tool::select"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_u, RT_BINDING_ONCE, "win.pen"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_x, RT_BINDING_ONCE, "win.mirror-across"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_y, RT_BINDING_ONCE, "win.mirror-down"},
    {RT_SCOPE_WORKSPACE | RT_SCOPE_TEST_PLAY, 0, GDK_KEY_w, RT_BINDING_ONCE, "win.watch"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_h, RT_BINDING_ONCE, "win.flip-across"},
    {RT_SCOPE_WORKSPACE, 0, GDK_KEY_v, RT_BINDING_ONCE, "win.flip-down"},
    {RT_SCOPE_DRIVE, 0, GDK_KEY_Left, RT_BINDING_ONCE, "sheet.move::left"},
    {RT_SCOPE_DRIVE, 0, GDK_KEY_Up, RT_BINDING_ONCE, "sheet.move::up"},
    {RT_SCOPE_DRIVE, 0, GDK_KEY_Down, RT_BINDING_ONCE, "sheet.move::down"},
    {RT_SCOPE_DRIVE, 0, GDK_KEY_Right, RT_BINDING_ONCE, "sheet.move::right"},
    {RT_SCOPE_SHEET, SHIFT, GDK_KEY_Left, RT_BINDING_REPEATS, "sheet.leap::left"},
    {RT_SCOPE_SHEET, SHIFT, GDK_KEY_Up, RT_BINDING_REPEATS, "sheet.leap::up"},
    {RT_SCOPE_SHEET, SHIFT, GDK_KEY_Down, RT_BINDING_REPEATS, "sheet.leap::down"},
    {RT_SCOPE_SHEET, SHIFT, GDK_KEY_Right, RT_BINDING_REPEATS, "sheet.leap::right"},
    {RT_SCOPE_SHEET, 0, GDK_KEY_Left, RT_BINDING_REPEATS, "sheet.move::left"},
    {RT_SCOPE_SHEET, 0, GDK_KEY_Up, RT_BINDING_REPEATS, "sheet.move::up"},
    {RT_SCOPE_SHEET, 0, GDK_KEY_Down, RT_BINDING_REPEATS, "sheet.move::down"},
    {RT_SCOPE_SHEET, 0, GDK_KEY_Right, RT_BINDING_REPEATS, "sheet.move::right"},
    {RT_SCOPE_SHEET, SHIFT, GDK_KEY_space, RT_BINDING_ONCE, "sheet.press-evenly"},
    {RT_SCOPE_SHEET, 0, GDK_KEY_space, RT_BINDING_ONCE, "sheet.press"},
    {RT_SCOPE_SHEET, 0, GDK_KEY_Return, RT_BINDING_ONCE, "sheet.press"},
    {RT_SCOPE_SHEET, 0, GDK_KEY_Escape, RT_BINDING_ONCE, "sheet.cancel"},
    {RT_SCOPE_SHEET, 0, GDK_KEY_Delete, RT_BINDING_REPEATS, "win.delete"},
    {RT_SCOPE_SHEET, 0, GDK_KEY_BackSpace, RT_BINDING_REPEATS, "win.delete"},
    {RT_SCOPE_EDITOR, 0, GDK_KEY_F5, RT_BINDING_ONCE, "win.test"},
    {RT_SCOPE_TEST_PLAY, 0, GDK_KEY_Left, RT_BINDING_HELD, "test.steer::left"},
    {RT_SCOPE_TEST_PLAY, 0, GDK_KEY_Up, RT_BINDING_HELD, "test.steer::up"},
    {RT_SCOPE_TEST_PLAY, 0, GDK_KEY_Down, RT_BINDING_HELD, "test.steer::down"},
    {RT_SCOPE_TEST_PLAY, 0, GDK_KEY_Right, RT_BINDING_HELD, "test.steer::right"},
    {RT_SCOPE_TEST_PLAY, 0, GDK_KEY_space, RT_BINDING_ONCE, "test.stop"},
    {RT_SCOPE_TEST_PLAY, 0, GDK_KEY_r, RT_BINDING_ONCE, "test.restart"},
    {RT_SCOPE_TEST_PLAY, 0, GDK_KEY_q, RT_BINDING_ONCE, "win.test"},
    {RT_SCOPE_TEST_PLAY, 0, GDK_KEY_Escape, RT_BINDING_ONCE, "win.test"},
    {0},
};

/* An extra Shift is ignored, because it may be needed to type "?", or may just make a capital Q.
 * The exception is Ctrl with a letter, where Shift makes a different shortcut. */
static gboolean matches(const RtBinding *binding, const RtKey *key)
{
    const gboolean strict =
        (key->modifiers & CTRL) && key->keyval >= GDK_KEY_a && key->keyval <= GDK_KEY_z;
    return binding->keyval == key->keyval &&
           (binding->modifiers == key->modifiers ||
            (!strict && (binding->modifiers | SHIFT) == key->modifiers));
}

const RtBinding *rt_bindings_for_key(RtScope scopes, const RtKey *key)
{
    for (const RtBinding *binding = rt_bindings; binding->command; binding++)
        if ((binding->scopes & scopes) && matches(binding, key))
            return binding;
    return NULL;
}

/* An action that this build lacks, such as the sound switch, is ignored. */
static void activate(GtkWindow *window, const char *command, const char *suffix)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(command, &name, &target, NULL);
    g_auto(GStrv) parts = g_strsplit(name, ".", 2);
    g_autofree char *action = g_strconcat(parts[1], suffix, NULL);
    GActionGroup *group = gtk_widget_get_action_group(GTK_WIDGET(window), parts[0]);
    if (g_action_group_has_action(group, action))
        g_action_group_activate_action(group, action, target);
}

gboolean rt_bindings_send(GtkWindow *window, RtScope scopes, const RtKey *key)
{
    /* A release ignores modifiers, because one may have been pressed while the key was held. */
    const RtBinding *binding =
        rt_bindings_for_key(scopes, key->released ? &(RtKey){.keyval = key->keyval} : key);
    if (!binding || binding->kind == RT_BINDING_GTKS)
        return key->keyval == RT_KEY_IDLE;
    if (key->released && binding->kind == RT_BINDING_HELD)
        activate(window, binding->command, "-ends");
    else if (!key->released && (!key->repeat || binding->kind == RT_BINDING_REPEATS))
        activate(window, binding->command, "");
    return TRUE;
}
