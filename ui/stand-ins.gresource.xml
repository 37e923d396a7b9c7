<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gtk/libgtk/theme/Adwaita">
    <file alias="gtk.css">stand-ins/light.css</file>
    <file alias="gtk-dark.css">stand-ins/dark.css</file>
  </gresource>
</gresources>
