file(GLOB catalogues CONFIGURE_DEPENDS *.ts)

qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_custom_target(compile_catalogues DEPENDS ${compiled})
add_dependencies(mazewright_language compile_catalogues)
qt_add_resources(mazewright_language translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
                 OUTPUT_TARGETS resource_objects)
install(TARGETS ${resource_objects} EXPORT MazewrightQt OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/mazewright
        COMPONENT Development)

# English needs a catalogue only for its plurals.
set(english ${CMAKE_CURRENT_SOURCE_DIR}/mazewright_en.ts)
list(REMOVE_ITEM catalogues ${english})
set(collect Qt6::lupdate -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=Phrase,QT_TRANSLATE_N_NOOP+=Plural
            -I lib -I app lib app)
add_custom_target(update_catalogues
                  COMMAND ${collect} -ts ${catalogues}
                  COMMAND ${collect} -pluralonly -ts ${english}
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                  VERBATIM)
