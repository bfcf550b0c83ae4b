file(GLOB catalogues CONFIGURE_DEPENDS *.ts)

qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_custom_target(compile_catalogues DEPENDS ${compiled})
add_dependencies(mazewright_language compile_catalogues)
qt_add_resources(mazewright_language translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_custom_target(update_catalogues
                  COMMAND Qt6::lupdate -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=Phrase
                          -I lib -I app lib app -ts ${catalogues}
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                  VERBATIM)
