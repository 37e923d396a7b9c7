foreach name, program : {
  'rolltrace': ['rt_game_main', game_dep],
  'rolltrace-editor': ['rt_editor_main', editor_dep],
}
  executable(
    'clocked-' + name,
    'clocked-main.c',
    c_args: '-DPROGRAM_MAIN=' + program[0],
    dependencies: program[1],
  )
endforeach
