/* Decides when a window may give up its map. */
#include "editor/model/document/leaving.h"

static gboolean is_modified(RtOpenFile *file)
{
    return rt_document_is_modified(rt_open_file_get_document(file));
}

RtLeaving rt_leaving_begin(RtOpenFile *file)
{
    if (!rt_open_file_is_saving(file))
        return is_modified(file) ? RT_LEAVING_ASKING : RT_LEAVING_NOW;
    rt_open_file_hurry(file);
    return RT_LEAVING_AFTER_EARLIER_SAVE;
}

RtLeaving rt_leaving_after_save(RtLeaving leaving, RtOpenFile *file)
{
    /* The save has failed, or the user has drawn more since. */
    if (leaving == RT_LEAVING_AFTER_SAVE && is_modified(file))
        return RT_LEAVING_NO;
    return leaving == RT_LEAVING_AFTER_SAVE || leaving == RT_LEAVING_AFTER_EARLIER_SAVE
               ? rt_leaving_begin(file)
               : leaving;
}
