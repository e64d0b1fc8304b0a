# The component `program`, and the Debian package of it and the component `library`.

# So that `cmake --install` finds everything after a build of the program alone.
add_dependencies(mazewright embed)

set(resources ${PROJECT_SOURCE_DIR}/resources)
install(TARGETS mazewright COMPONENT program)
install(FILES ${resources}/desktop/mazewright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications
        COMPONENT program)
install(FILES ${resources}/desktop/mazewright.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages COMPONENT program)
install(FILES ${resources}/icons/mazewright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        COMPONENT program)

# Laid out as in the repository, so that the manual's links hold.
set(manual ${CMAKE_INSTALL_DATADIR}/doc/mazewright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${manual} COMPONENT program OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual} COMPONENT program)
install(DIRECTORY ${resources}/samples ${resources}/schema DESTINATION ${manual}/resources COMPONENT program)
install(FILES ${resources}/showcase.zip DESTINATION ${manual}/resources COMPONENT program)

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  set(man_page ${CMAKE_CURRENT_BINARY_DIR}/mazewright.1)
  add_custom_command(TARGET mazewright POST_BUILD
                     COMMAND mazewright --man-page > ${man_page}
                     COMMAND gzip -9nf ${man_page}
                     BYPRODUCTS ${man_page}.gz VERBATIM)
  install(FILES ${man_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME mazewright)
set(CPACK_PACKAGE_CONTACT "The Mazewright project" CACHE STRING "The Maintainer field of the Debian package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor for 3D mazes")
set(CPACK_PACKAGE_DESCRIPTION "Draw a maze, play it in the viewport, prove that it can be won and save it as\n\
YAML. The package holds the editor and its commands, the manual, and a library\n\
with which a game runs the same simulation.")
set(CPACK_STRIP_FILES ON)
# Whatever the umask of the person who packs it.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# The linked libraries bring most plugins that Qt loads: xcb, offscreen, GIF and JPEG are in libqt6gui6, and the OpenGL
# renderer in libqt63drender6. No link shows Wayland's plugin, SVG's where it has a package of its own, the drivers,
# the font, the icon theme or the database of file types.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-wayland, qt6-svg-plugins | libqt6svg6 (<< 6.7), libgl1-mesa-dri, libglx-mesa0, \
fonts-dejavu-core, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xvfb, xauth")
include(CPack)
