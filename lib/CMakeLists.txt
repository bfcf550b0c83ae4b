# `kind` says whether it is installed among the plain libraries, or those that need Qt.
function(mazewright_library name kind)
    mazewright_layer(${name} ${name} ${ARGN})
    install(TARGETS mazewright_${name} EXPORT Mazewright${kind} COMPONENT Development
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mazewright)
endfunction()

mazewright_library(maze Plain)
mazewright_library(generate Plain USES maze)
mazewright_library(search Plain USES maze)
mazewright_library(play Plain USES search)
mazewright_library(project Plain USES generate play)
mazewright_library(language Qt LINKS Qt6::Core)
mazewright_library(shapes Qt USES generate LINKS Qt6::Gui)
mazewright_library(render Qt USES project language LINKS Qt6::Gui)
mazewright_library(formats Qt USES render)
mazewright_library(publish Qt USES formats shapes)
mazewright_library(document Qt USES formats)

configure_file(base/Version.h.in base/Version.h)
target_include_directories(mazewright_maze PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}>)

install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mazewright COMPONENT Development FILES_MATCHING PATTERN *.h)
foreach(kind Plain Qt)
    install(EXPORT Mazewright${kind} NAMESPACE Mazewright:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Mazewright
            COMPONENT Development)
endforeach()

set(automaton_file ${PROJECT_SOURCE_DIR}/resources/runner.automaton)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${automaton_file})
file(READ ${automaton_file} automaton)
configure_file(play/UsualAutomaton.cpp.in UsualAutomaton.cpp @ONLY)
target_sources(mazewright_play PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/UsualAutomaton.cpp)

function(mazewright_link_system_library target header name)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    target_include_directories(${target} SYSTEM PRIVATE ${${name}_INCLUDE_DIR})
    target_link_libraries(${target} PUBLIC ${${name}_LIBRARY})
endfunction()

mazewright_link_system_library(mazewright_formats zstd.h zstd)
mazewright_link_system_library(mazewright_formats zip.h zip)
mazewright_link_system_library(mazewright_formats cgif.h cgif)
mazewright_link_system_library(mazewright_formats polyclipping/clipper.hpp polyclipping)
mazewright_link_system_library(mazewright_formats GL/glu.h GLU)

set_target_properties(mazewright_document PROPERTIES AUTOMOC ON)
