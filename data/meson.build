datadir = get_option('datadir')

# The entries name the programs in full, for a desktop's PATH need not hold the prefix.
# Exec quotes as a shell does, and its backslashes are then doubled as in any key file's string.
programs = configuration_data()
foreach key, name : {'game': 'rolltrace', 'editor': 'rolltrace-editor'}
  path = (bindir / name).replace('%', '%%')
  quoted = false
  foreach mark : ['\\', '"', '`', '$', '\'', ' ', '<', '>', '~', '|', '&', ';', '*', '?', '#', '(', ')']
    quoted = quoted or path.contains(mark)
  endforeach
  path = path.replace('\\', '\\\\\\\\')
  foreach mark : ['"', '`', '$']
    path = path.replace(mark, '\\\\' + mark)
  endforeach
  programs.set(key, quoted ? '"' + path + '"' : path)
endforeach

desktop_entries = []
metainfo = []
foreach id : ['org.rolltrace.RollTrace', 'org.rolltrace.Editor']
  desktop_entries += i18n.merge_file(
    type: 'desktop',
    input: configure_file(input: id + '.desktop.in', output: '@PLAINNAME@', configuration: programs),
    output: id + '.desktop',
    po_dir: '../po',
    install: true,
    install_dir: datadir / 'applications',
  )
  metainfo += i18n.merge_file(
    input: id + '.metainfo.xml.in',
    output: id + '.metainfo.xml',
    po_dir: '../po',
    install: true,
    install_dir: datadir / 'metainfo',
  )
  install_data('icons' / id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
  install_data('icons' / id + '.png', install_dir: datadir / 'icons/hicolor/128x128/apps')
  install_data('icons' / id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
endforeach

install_man('rolltrace.6', 'rolltrace-editor.6')
install_data('org.rolltrace.RollTrace.mime.xml', install_dir: datadir / 'mime/packages')
gnome.post_install(gtk_update_icon_cache: true)
meson.add_install_script('register', prefix / datadir)

map_resources = gnome.compile_resources('map-resources', 'maps.gresource.xml', c_name: 'rt_maps')
