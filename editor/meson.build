# Each tool in the table has a file of its name.
tools = []
foreach line : import('fs').read('model/tool-list.h').split('\n')
  if line.startswith('RT_TOOL(')
    tools += files('model/tool-@0@.c'.format(line.substring(8, -1)))
  endif
endforeach

# Like the game's model, this one cannot see GTK.
editor_model = static_library(
  'editor-model',
  files(
    'model/bitmap.c',
    'model/check.c',
    'model/clip.c',
    'model/cutout.c',
    'model/document.c',
    'model/draft.c',
    'model/editing.c',
    'model/flips.c',
    'model/glyphs.c',
    'model/hollow.c',
    'model/image-file.c',
    'model/import.c',
    'model/ink.c',
    'model/join.c',
    'model/leaving.c',
    'model/lettering.c',
    'model/line.c',
    'model/map-saver.c',
    'model/mask.c',
    'model/open-file.c',
    'model/paper.c',
    'model/recovery.c',
    'model/ruling.c',
    'model/selection.c',
    'model/skeleton.c',
    'model/steering.c',
    'model/tidy.c',
    'model/tool.c',
    'model/toolbox.c',
    'model/tracer.c',
    'model/waypoints.c',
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
    'view/check-panel.c',
    'view/draft-notices.c',
    'view/edit-actions.c',
    'view/editor-window.c',
    'view/image-actions.c',
    'view/image-export.c',
    'view/import-dialog.c',
    'view/leave-question.c',
    'view/open-actions.c',
    'view/paste-actions.c',
    'view/recent-files.c',
    'view/save-actions.c',
    'view/save-words.c',
    'view/sheet-painter.c',
    'view/sheet.c',
    'view/size-dialog.c',
    'view/test-play.c',
    'view/title-dialog.c',
    'view/toast.c',
    'view/tool-bar.c',
    'view/tool-options.c',
    'view/viewport.c',
  ),
  c_args: strict,
  dependencies: [editor_model_dep, common_dep, cairo],
)
editor_dep = declare_dependency(
  link_with: editor_library,
  link_whole: static_library('editor-resources', resources['editor'], dependencies: gio),
  dependencies: [editor_model_dep, common_dep, cairo],
)
