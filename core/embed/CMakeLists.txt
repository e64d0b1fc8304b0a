# libmazewright: the core behind one public header. It is shared, so a game needs none of our libraries' headers.
add_library(embed SHARED)
add_folders(embed .)
add_product_warnings(embed)
target_link_libraries(embed PRIVATE core)
target_compile_features(embed INTERFACE cxx_std_17)
# SOVERSION rises when embed.h changes in a way that needs games to be compiled again.
# Without the prefix, Windows would give the library's and the program's side files the same names.
set_target_properties(embed PROPERTIES PREFIX lib OUTPUT_NAME mazewright EXPORT_NAME core SOVERSION 2
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} WINDOWS_EXPORT_ALL_SYMBOLS ON
                      INTERFACE_INCLUDE_DIRECTORIES $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  target_link_options(embed PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:--as-needed)
endif()

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Mazewright)
write_basic_package_version_file(MazewrightConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS embed EXPORT Mazewright COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES embed.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mazewright COMPONENT library)
install(EXPORT Mazewright NAMESPACE Mazewright:: FILE MazewrightConfig.cmake DESTINATION ${package_folder}
        COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/MazewrightConfigVersion.cmake DESTINATION ${package_folder} COMPONENT library)
