cmake_minimum_required(VERSION 3.21)
project(Mazewright VERSION 0.1.0 LANGUAGES CXX)

option(MAZEWRIGHT_WERROR "Treat compiler warnings in the product's source as errors" OFF)
option(MAZEWRIGHT_TESTS "Build the tests" ON)
option(MAZEWRIGHT_FUZZ "Build only the fuzzer of the file readers; needs clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# moc reads only sources, so it need not wait for the libraries that a target links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With paths made relative, every clone shares one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

find_package(PkgConfig REQUIRED)
# find_package(Bullet) would link the single-precision build, which answers wrongly without a word.
pkg_check_modules(Bullet REQUIRED IMPORTED_TARGET bullet-float64)
pkg_check_modules(Unpackers REQUIRED IMPORTED_TARGET zlib libzstd)
find_package(yaml-cpp REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(TinyGltf REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(TinyObj REQUIRED IMPORTED_TARGET tinyobjloader)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg Widgets 3DCore 3DRender)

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
add_subdirectory(editor)
add_subdirectory(app)
if(MAZEWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
