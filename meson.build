project(
  'pi-cline',
  'c',
  version: run_command('sed', '-n', 's/^  "version": "\\(.*\\)",$/\\1/p', files('package.json'), check: true).stdout().strip(),
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-D_DARWIN_C_SOURCE',
  '-DPI_CLINE_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    # Initializers name the fields that matter and leave the rest zero.
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

cjson = dependency('libcjson', version: '>= 1.7.13')
curl = dependency('libcurl', version: '>= 7.66')

# Only maintainers need these two.
yaml = dependency('yaml-0.1', required: false)
cmocka = dependency('cmocka', required: false)

subdir('src')

executable('pi-cline', main_source, dependencies: runtime, install: true)

if yaml.found()
  subdir('codegen')
endif

# The npm package comes without tests.
if import('fs').is_dir('tests') and yaml.found() and cmocka.found()
  subdir('tests')
else
  message('The tests are left out: they need tests/, libyaml and cmocka.')
endif
