find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(test_support STATIC)
add_folders(test_support support)
target_link_libraries(test_support PUBLIC core Qt6::Test)
# A conda environment's comes first. Another on the PATH, such as pyenv's, would not see apt's packages.
find_program(MAZEWRIGHT_PYTHON NAMES python3 python NAMES_PER_DIR HINTS /usr/bin)
target_compile_definitions(test_support PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" PYTHON_PROGRAM="${MAZEWRIGHT_PYTHON}")

# They need fork, Linux's extended attributes or /proc.
set(linux_only "(atomic_save|play_sound)_test")

# One program for several folders. Each NAME_test.cpp is a CTest test, and `PROGRAM NAME [FUNCTION]` runs it alone.
function(add_test_program program main)
  add_executable(${program} ${main})
  add_folders(${program} ${ARGN})
  set_target_properties(${program} PROPERTIES AUTOMOC ON)
  target_link_libraries(${program} PRIVATE test_support)
  get_target_property(sources ${program} SOURCES)
  foreach(source ${sources})
    if(source MATCHES ${linux_only} AND NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
      set_source_files_properties(${source} PROPERTIES HEADER_FILE_ONLY ON SKIP_AUTOMOC ON)
    elseif(source MATCHES "([a-z0-9_]+)_test\\.cpp$")
      add_test(NAME ${CMAKE_MATCH_1} COMMAND ${program} ${CMAKE_MATCH_1})
      set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600 LABELS ${program} ENVIRONMENT SDL_AUDIODRIVER=dummy)
      if(program STREQUAL editor_tests)
        set_tests_properties(${CMAKE_MATCH_1} PROPERTIES RESOURCE_LOCK display)
      endif()
    endif()
  endforeach()
endfunction()

add_test_program(core_tests core_main.cpp
                 core/base core/level core/edit core/reuse core/generate core/format core/physics core/sim core/camera core/mesh
                 core/sound core/analysis)

add_test_program(embed_tests core_main.cpp core/embed)
target_link_libraries(embed_tests PRIVATE embed)

add_test_program(exchange_tests exchange_main.cpp core/exchange)
target_link_libraries(exchange_tests PRIVATE exchange Qt6::Svg)

add_test_program(app_tests core_main.cpp app)
add_dependencies(app_tests mazewright embed)

add_library(driver STATIC)
add_folders(driver driver)
target_link_libraries(driver PUBLIC editor test_support)

add_test_program(editor_tests editor_main.cpp editor/drawing editor/playing editor/reuse editor/shell)
target_link_libraries(editor_tests PRIVATE driver)
add_dependencies(editor_tests mazewright)

# For Linux. Built only when asked for, and never run by CTest: see docs/performance.md.
add_executable(core_bench EXCLUDE_FROM_ALL core/analysis/sketches.cpp core/analysis/locked_mazes.cpp
               core/analysis/puzzle_level.cpp core/analysis/combat_level.cpp core/physics/geometry.cpp
               core/camera/view_count.cpp)
add_folders(core_bench bench)
target_link_libraries(core_bench PRIVATE test_support exchange)

add_executable(editor_bench EXCLUDE_FROM_ALL bench/meter.cpp)
add_folders(editor_bench bench/editor)
target_link_libraries(editor_bench PRIVATE driver)
