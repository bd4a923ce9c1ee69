codegen_sources = files(
  'check.c',
  'check_roles.c',
  'check_routes.c',
  'check_uses.c',
  'check_wording.c',
  'conform.c',
  'diag.c',
  'emit_automaton.c',
  'emit_docs.c',
  'emit_json.c',
  'emit_messages.c',
  'emit_shell.c',
  'emit_tables.c',
  'load.c',
  'node.c',
  'pattern.c',
  'references.c',
  'shapes.c',
  'shared_routes.c',
  'snippets.c',
)

codegen = declare_dependency(
  link_with: static_library(
    'codegen',
    codegen_sources,
    dependencies: [base, yaml],
    build_by_default: false,
  ),
  include_directories: '.',
  dependencies: [base, yaml],
)

generator = executable('pi-cline-codegen', 'main.c', dependencies: codegen, build_by_default: false)
examples = executable(
  'pi-cline-examples',
  'examples.c',
  dependencies: [codegen, runtime],
  build_by_default: false,
)

root = meson.project_source_root()
outputs = ['spec', 'generated', 'docs/troubleshooting.md']
test('generated/ is fresh', generator, args: ['--check', outputs], workdir: root)
test('spec examples', examples, args: ['spec'], workdir: root)
