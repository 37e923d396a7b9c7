/* Commands, and the values that they read and change. */
#include "model/store/command.h"

#include "model/io/error.h"

void rt_values_clear(RtValues *values)
{
    for (guint file = 0; file < RT_GROUP_MAX_FILES; file++)
        if (values->of[file])
            values->disk[file].format->free(g_steal_pointer(&values->of[file]));
    values->to_copy = 0;
}

gconstpointer rt_values_read(RtValues *values, guint file)
{
    if (!values->of[file])
        values->of[file] = rt_disk_file_new_value(&values->disk[file]);
    return values->of[file];
}

gpointer rt_values_change(RtValues *values, guint file)
{
    values->changed |= 1U << file;
    return (gpointer)rt_values_read(values, file);
}

void rt_values_keep_copy(RtValues *values, guint file)
{
    values->to_copy |= 1U << file;
}

gboolean rt_values_check_readable(const RtValues *values, guint file, GError **error)
{
    if (values->unreadable[file])
        g_set_error_literal(error, RT_ERROR, RT_ERROR_UNREADABLE,
                            values->unreadable[file]->message);
    return !values->unreadable[file];
}

RtCommand *rt_command_new(guint number)
{
    RtCommand *command = g_new(RtCommand, 1);
    *command =
        (RtCommand){.number = number, .changes = g_array_new(FALSE, FALSE, sizeof(RtChange))};
    return command;
}

void rt_command_free(RtCommand *command)
{
    for (guint i = 0; i < command->changes->len; i++) {
        const RtChange *change = &g_array_index(command->changes, RtChange, i);
        change->free_data(change->data);
    }
    g_array_unref(command->changes);
    g_clear_error(&command->refusal);
    g_free(command);
}

gboolean rt_command_apply(const RtCommand *command, RtValues *values, GError **error)
{
    values->changed = 0;
    for (guint i = 0; i < command->changes->len; i++) {
        const RtChange *change = &g_array_index(command->changes, RtChange, i);
        if (!change->apply(values, change->data, error))
            return FALSE;
    }
    return TRUE;
}
