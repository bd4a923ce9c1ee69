cases = files('cases/mapping.jsonl', 'cases/model-slips.jsonl', 'cases/more-slips.jsonl')

foreach name : ['base', 'sse', 'cases', 'replies', 'edits', 'suspects', 'locate', 'service']
  test(
    name,
    executable(
      'test-' + name,
      'unit/test_@0@.c'.format(name),
      dependencies: [runtime, cmocka],
      build_by_default: false,
    ),
    args: name == 'cases' ? cases : [],
    workdir: meson.current_source_dir(),
    env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
    protocol: 'tap',
    timeout: 600,
  )
endforeach

executable('bench-core', 'bench/core.c', dependencies: runtime, build_by_default: false)

# These link only with clang; .scripts/fuzz builds and runs them.
foreach name : ['sse', 'reply', 'diff', 'patch', 'protocol', 'spec']
  executable(
    'fuzz-' + name,
    'fuzz/@0@.c'.format(name),
    dependencies: [runtime, codegen],
    link_args: ['-fsanitize=fuzzer', name == 'protocol' ? '-Wl,--wrap=file_replace' : []],
    build_by_default: false,
  )
endforeach
