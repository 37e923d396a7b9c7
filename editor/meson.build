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
    'model/document.c',
    'model/editing.c',
    'model/font.c',
    'model/join.c',
    'model/map-saver.c',
    'model/recovery.c',
    'model/selection.c',
    'model/tool.c',
  ),
  tools,
  c_args: strict,
  dependencies: model_dep,
)
editor_model_dep = declare_dependency(link_with: editor_model, dependencies: model_dep)

editor_library = static_library(
  'editor',
  files(
    'application.c',
    'command-line.c',
    'view/check-panel.c',
    'view/editor-actions.c',
    'view/editor-keys.c',
    'view/editor-open.c',
    'view/editor-recent.c',
    'view/editor-save.c',
    'view/editor-test-play.c',
    'view/editor-window.c',
    'view/image.c',
    'view/import-dialog.c',
    'view/sheet-painter.c',
    'view/sheet.c',
    'view/size-dialog.c',
    'view/tool-bar.c',
  ),
  c_args: strict,
  dependencies: [editor_model_dep, common_dep, cairo],
)
editor_dep = declare_dependency(
  link_with: editor_library,
  link_whole: static_library('editor-resources', resources['editor'], dependencies: gio),
  dependencies: [editor_model_dep, common_dep, cairo],
)
