<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/rolltrace">
    <file>notice.ui</file>
    <file>play-view.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
