<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/rolltrace">
    <file>afterword.ui</file>
    <file>calendar-dialog.ui</file>
    <file>craps-panel.ui</file>
    <file>gallery-menus.ui</file>
    <file>gallery-tile.ui</file>
    <file>gallery.ui</file>
    <file>game-help.ui</file>
    <file>game-menus.ui</file>
    <file>game-shortcuts.ui</file>
    <file>naming-dialog.ui</file>
    <file>panels.ui</file>
    <file>players-dialog.ui</file>
    <file>race-lane.ui</file>
    <file>race-panel.ui</file>
    <file>records-dialog.ui</file>
    <file>replay-bar.ui</file>
    <file>result-card.ui</file>
    <file>section-heading.ui</file>
    <file>sketch-panel.ui</file>
    <file>statistics-dialog.ui</file>
    <file>top-up-dialog.ui</file>
    <file>window.ui</file>
    <file>icons/org.rolltrace.RollTrace.png</file>
  </gresource>
</gresources>
