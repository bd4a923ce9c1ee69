rig = static_library(
  'rig',
  'rig/fixture.c',
  'rig/pi.c',
  'rig/service.c',
  'rig/tools.c',
  dependencies: [runtime, codegen, cmocka],
  build_by_default: false,
)

# Each test, with the files that it plays. A new file needs no line here.
inputs = {'turns': 'turns/*.txt'}

units = [
  'base',
  'edits',
  'jobs',
  'locate',
  'logs',
  'mcp',
  'paths',
  'powershell',
  'replies',
  'resume',
  'service',
  'shell',
  'sse',
  'suspects',
  'turns',
  'workspace',
]

foreach name : units
  program = executable(
    'test-' + name,
    'unit/test_@0@.c'.format(name),
    link_with: rig,
    dependencies: [runtime, codegen, cmocka],
    build_by_default: false,
  )
  test(
    name,
    find_program('sh'),
    args: ['-c', 'exec "$0" ' + inputs.get(name, ''), program.full_path()],
    depends: program,
    workdir: meson.current_source_dir(),
    env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
    protocol: 'tap',
    timeout: 600,
  )
endforeach

executable('bench-core', 'bench/core.c', dependencies: runtime, build_by_default: false)

# These link only with clang; .scripts/fuzz builds and runs them.
foreach name : ['sse', 'reply', 'diff', 'patch', 'search', 'protocol', 'spec', 'shell', 'resume', 'log']
  executable(
    'fuzz-' + name,
    'fuzz/@0@.c'.format(name),
    dependencies: [runtime, codegen],
    link_args: ['-fsanitize=fuzzer', name == 'protocol' ? '-Wl,--wrap=os_replace_file,--wrap=os_lock_folder,--wrap=os_write_temporary' : []],
    build_by_default: false,
  )
endforeach
