# Each tool in the table has a file of its name.
tools = []
foreach line : import('fs').read('model/tools/tool-list.h').split('\n')
  if line.startswith('RT_TOOL(')
    tools += files('model/tools/tool-@0@.c'.format(line.substring(8, -1)))
  endif
endforeach

# Like the game's model, this one cannot see GTK.
editor_model = static_library(
  'editor-model',
  files(
    'model/cells/glyphs.c',
    'model/cells/join.c',
    'model/cells/lettering.c',
    'model/cells/line.c',
    'model/cells/mask.c',
    'model/cells/ruling.c',
    'model/cells/silhouette.c',
    'model/cells/skeleton.c',
    'model/cells/spacing.c',
    'model/cells/tidy.c',
    'model/cells/waypoints.c',
    'model/document/check.c',
    'model/document/clip.c',
    'model/document/document.c',
    'model/document/draft.c',
    'model/document/flips.c',
    'model/document/leaving.c',
    'model/document/map-saver.c',
    'model/document/moved-file.c',
    'model/document/open-file.c',
    'model/document/recovery.c',
    'model/document/selection.c',
    'model/image/bitmap.c',
    'model/image/cutout.c',
    'model/image/hollow.c',
    'model/image/image-file.c',
    'model/image/import.c',
    'model/image/ink.c',
    'model/image/long-lines.c',
    'model/image/paper.c',
    'model/image/parts.c',
    'model/image/printed-lines.c',
    'model/image/tracer.c',
    'model/tools/editing.c',
    'model/tools/steering.c',
    'model/tools/tool.c',
    'model/tools/toolbox.c',
  ),
  tools,
  c_args: strict,
  dependencies: [model_dep, pixbuf, glycin, pango, maths],
)
editor_model_dep = declare_dependency(
  link_with: editor_model,
  dependencies: [model_dep, pixbuf, glycin, pango, maths],
)

editor_library = static_library(
  'editor',
  files(
    'application.c',
    'command-line.c',
    'view/editor-window.c',
    'view/files/draft-notices.c',
    'view/files/image-actions.c',
    'view/files/image-export.c',
    'view/files/import-dialog.c',
    'view/files/leave-question.c',
    'view/files/open-actions.c',
    'view/files/paste-actions.c',
    'view/files/picture-view.c',
    'view/files/recent-files.c',
    'view/files/save-actions.c',
    'view/files/save-words.c',
    'view/files/title-dialog.c',
    'view/files/toast.c',
    'view/sheet/check-panel.c',
    'view/sheet/edit-actions.c',
    'view/sheet/sheet-painter.c',
    'view/sheet/sheet.c',
    'view/sheet/size-dialog.c',
    'view/sheet/tool-bar.c',
    'view/sheet/tool-options.c',
    'view/sheet/viewport.c',
    'view/test-play.c',
  ),
  c_args: strict,
  dependencies: [editor_model_dep, common_dep, cairo],
)
editor_dep = declare_dependency(
  link_with: editor_library,
  link_whole: static_library('editor-resources', resources['editor'], dependencies: gio),
  dependencies: [editor_model_dep, common_dep, cairo],
)
