<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/rolltrace">
    <file>check-panel.ui</file>
    <file>editor-help.ui</file>
    <file>editor-menus.ui</file>
    <file>editor-shortcuts.ui</file>
    <file>editor-window.ui</file>
    <file>import-dialog.ui</file>
    <file>size-dialog.ui</file>
    <file>test-play.ui</file>
    <file>title-dialog.ui</file>
    <file>tool-options.ui</file>
    <file>word-options.ui</file>
    <file>icons/org.rolltrace.Editor.png</file>
  </gresource>
</gresources>
