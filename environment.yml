# Mazewright's compiler and libraries, for systems that have no apt or whose Qt is too old. See docs/install.md.
name: mazewright
channels:
  - conda-forge
dependencies:
  - cxx-compiler
  - cmake >=3.21
  - ninja
  - pkg-config
  # Keep these two at one version: qt6-3d accepts a later qt6-main, and then aborts at the first 3D view.
  - qt6-main =6.7.2
  - qt6-3d =6.7.2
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
