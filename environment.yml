# Mazewright's compiler and libraries, for systems that have no apt or whose Qt is too old. See docs/install.md.
name: mazewright
channels:
  - conda-forge
dependencies:
  - cxx-compiler
  - cmake >=3.21
  - ninja
  - pkg-config
  - qt6-main >=6.4
  - qt6-3d
  - libgl-devel # Only Linux has it and needs it: delete this line elsewhere.
  - bullet-cpp
  - yaml-cpp
  - fmt
  - cpp-expected
  - nlohmann_json
  - libiconv
  - zlib
  - zstd
  - libzip
  - libtinyobjloader
  - sdl2
  # For the tests.
  - pyyaml
  - jsonschema
