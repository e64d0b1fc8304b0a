cmake_minimum_required(VERSION 3.21)
project(Mazewright VERSION 0.1.0 LANGUAGES CXX)

option(MAZEWRIGHT_WERROR "Treat compiler warnings in the product's source as errors" OFF)
option(MAZEWRIGHT_TESTS "Build the tests" ON)
option(MAZEWRIGHT_LIBRARY_ONLY "Build only the library for games, which needs no Qt" OFF)
option(MAZEWRIGHT_FUZZ "Build only the fuzzer of the file readers; needs clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# An installed program still finds libraries that are not the system's.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
# moc reads only sources, so it need not wait for the libraries that a target links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# No source uses modules, and newer CMakes would scan each for them and keep it out of its folder's unit.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(MSVC)
  # The sources are UTF-8, and a folder compiled as one unit has more sections than a plain object file holds.
  add_compile_options(/utf-8 /bigobj /permissive- /Zc:__cplusplus /Zc:preprocessor)
  add_link_options(/STACK:8388608) # Bytes, as on Linux. Windows gives 1 MiB, and the readers recurse.
elseif(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # Other processors fuse a multiplication and an addition into one rounding, so a recorded run would drift on them.
  add_compile_options(-ffp-contract=off)
endif()
if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
elseif(APPLE AND DEFINED ENV{CONDA_PREFIX})
  # conda brings a current libc++, so what the system's lacks, such as from_chars for doubles, does not matter.
  add_compile_definitions(_LIBCPP_DISABLE_AVAILABILITY)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With paths made relative, every clone shares one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

find_package(PkgConfig REQUIRED)
include(cmake/bullet.cmake)
find_package(yaml-cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp) # Before 0.8.
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()
find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_package(tl-expected REQUIRED)
if(NOT MAZEWRIGHT_LIBRARY_ONLY)
  pkg_check_modules(Unpackers REQUIRED IMPORTED_TARGET zlib libzstd)
  pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
  find_package(nlohmann_json REQUIRED)
  pkg_check_modules(TinyObj REQUIRED IMPORTED_TARGET tinyobjloader)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg Widgets 3DCore 3DRender)
  # A header of Qt 6.7 has a variable that is not inline, which newer GCCs define in every object file.
  if(Qt6_VERSION MATCHES "^6\\.7\\." AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_link_options(LINKER:--allow-multiple-definition)
  endif()
  pkg_check_modules(Sdl REQUIRED sdl2)
  pkg_check_modules(Xkb IMPORTED_TARGET xkbcommon-x11)
endif()
include(GNUInstallDirs)

# Adds every source in the given folders to a target. A unity build compiles each folder as one unit,
# so file-local names must differ within a folder.
function(add_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  foreach(folder ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    string(MAKE_C_IDENTIFIER ${folder} group)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

function(add_product_warnings target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion $<$<BOOL:${MAZEWRIGHT_WERROR}>:-Werror>)
  endif()
endfunction()

if(MAZEWRIGHT_FUZZ)
  add_subdirectory(tests/fuzz)
  return()
endif()
add_subdirectory(core)
if(MAZEWRIGHT_LIBRARY_ONLY)
  return()
endif()
add_subdirectory(editor)
add_subdirectory(app)
if(MAZEWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
