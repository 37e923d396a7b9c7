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

stand_ins = gnome.compile_resources(
  'stand-ins',
  'stand-ins.gresource.xml',
  c_name: 'rt_stand_ins',
  extra_args: '--manual-register',
)
