add_library(editor STATIC)
add_folders(editor document tools play draw checks sound scene view plan widgets panels dialogs player shell)
add_product_warnings(editor)
set_target_properties(editor PROPERTIES AUTOMOC ON)
target_link_libraries(editor PUBLIC exchange Qt6::Widgets PRIVATE Qt6::Svg Qt6::3DCore Qt6::3DRender)
# One file uses SDL, and only that one gets its headers.
list(REMOVE_ITEM Sdl_INCLUDE_DIRS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}) # Naming these breaks #include_next.
string(STRIP "${CMAKE_INCLUDE_SYSTEM_FLAG_CXX}" system_flag)
list(TRANSFORM Sdl_INCLUDE_DIRS PREPEND "${system_flag};" OUTPUT_VARIABLE sdl_options)
set_source_files_properties(sound/speaker.cpp PROPERTIES COMPILE_OPTIONS "${sdl_options}")
target_link_libraries(editor PRIVATE ${Sdl_LINK_LIBRARIES})
# Without it, hints name the arrow keys, which are the same in every layout.
if(Xkb_FOUND AND QT_FEATURE_xcb)
  target_link_libraries(editor PRIVATE PkgConfig::Xkb)
  target_compile_definitions(editor PRIVATE MAZEWRIGHT_XKB)
endif()
if(NOT CMAKE_UNITY_BUILD)
  target_precompile_headers(editor PRIVATE <QtWidgets> <cmath> <deque> <filesystem> <set> <stop_token> <tl/expected.hpp>)
endif()

file(GLOB resources CONFIGURE_DEPENDS ../resources/icons/* ../resources/samples/* ../resources/shaders/*
     ../resources/style.qss)
file(GLOB icons ../resources/icons/*.svg)
list(TRANSFORM icons REPLACE [[.*/(.*)\.svg]] [["\1"]])
list(JOIN icons , icons)
target_compile_definitions(editor PRIVATE MAZEWRIGHT_ICONS=${icons})
qt_add_resources(editor resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
