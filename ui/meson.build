resources = {}
foreach part : ['common', 'game', 'editor']
  resources += {
    part: gnome.compile_resources(
      part + '-resources',
      part + '.gresource.xml',
      source_dir: ['.', '../data'],
      c_name: 'rt_' + part,
    ),
  }
endforeach
