/* Decides when a window may close its map. */
#include "editor/model/document/leaving.h"

RtLeaving rt_leaving_begin(RtOpenFile *file)
{
    RtDocument *document = rt_open_file_get_document(file);
    if (!rt_open_file_is_saving(file))
        return rt_document_is_modified(document) ? RT_LEAVING_ASKING : RT_LEAVING_NOW;
    rt_open_file_shorten_waits(file);
    return RT_LEAVING_AFTER_EARLIER_SAVE;
}

RtLeaving rt_leaving_after_save(RtLeaving leaving, RtOpenFile *file)
{
    RtDocument *document = rt_open_file_get_document(file);
    /* The save has failed, or the user has drawn more since. */
    if (leaving == RT_LEAVING_AFTER_SAVE && rt_document_is_modified(document))
        return RT_LEAVING_NO;
    return leaving == RT_LEAVING_AFTER_SAVE || leaving == RT_LEAVING_AFTER_EARLIER_SAVE
               ? rt_leaving_begin(file)
               : leaving;
}
