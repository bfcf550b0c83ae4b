# What is installed besides the programs and libraries, and the Debian package.
set(id org.mazewright.Mazewright)
set(data ${CMAKE_INSTALL_DATAROOTDIR})
set(documents ${data}/doc/mazewright)

install(FILES desktop/${id}.desktop DESTINATION ${data}/applications)
install(FILES desktop/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES desktop/${id}.xml DESTINATION ${data}/mime/packages)
install(FILES icons/mazewright.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${documents})
install(DIRECTORY ../docs DESTINATION ${documents})
install(FILES desktop/mazewright.1 desktop/mazewright-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(MazewrightConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES packaging/MazewrightConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/MazewrightConfigVersion.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Mazewright COMPONENT Development)

set(CPACK_PACKAGE_CONTACT "The Mazewright authors <nobody@mazewright.invalid>"
    CACHE STRING "The maintainer of the Debian package")
string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(packaging/changelog.in changelog @ONLY)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME mazewright)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "maze editor with solvers, games and exports")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Draw mazes or grow them, watch solvers run, rewind and compare them, play
them, and publish them as pictures, puzzle books or game maps.")
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Runtime /)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/packaging/DebianPolicy.cmake)
set(CPACK_MAZEWRIGHT_CHANGELOG ${CMAKE_CURRENT_BINARY_DIR}/changelog)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which the linker knows nothing of. The font has Hebrew.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, libqt6svg6, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-image-formats-plugins)
include(CPack)
