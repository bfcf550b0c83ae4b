# Run by CPack on the staged files: Debian wants a copyright file, and changelog and manual pages compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
file(RENAME ${share}/doc/mazewright/LICENSE ${share}/doc/mazewright/copyright)
file(COPY ${CPACK_MAZEWRIGHT_CHANGELOG} DESTINATION ${share}/doc/mazewright FILE_PERMISSIONS OWNER_READ OWNER_WRITE
     GROUP_READ WORLD_READ)
file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/mazewright/changelog COMMAND_ERROR_IS_FATAL ANY)
