add_library(editor STATIC)
add_folders(editor document tools play draw checks scene view plan widgets panels dialogs shell)
add_product_warnings(editor)
set_target_properties(editor PROPERTIES AUTOMOC ON)
target_link_libraries(editor PUBLIC exchange Qt6::Widgets PRIVATE Qt6::Svg Qt6::3DCore Qt6::3DRender)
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
qt_add_resources(editor resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
