<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rolltrace-pack">
    <comment>Roll &amp; Trace map pack</comment>
    <comment xml:lang="de">Roll-&amp;-Trace-Kartenpaket</comment>
    <comment xml:lang="es">Paquete de mapas de Roll &amp; Trace</comment>
    <comment xml:lang="fr">Lot de cartes Roll &amp; Trace</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.rolltrace.RollTrace"/>
    <glob pattern="*.rtpack"/>
  </mime-type>
</mime-info>
