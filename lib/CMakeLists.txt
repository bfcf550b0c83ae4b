# Each library may use only those that it names, which keeps the dependencies pointing one way. `kind` says whether it
# is installed among the plain ones, or those that need Qt.
function(mazewright_library name kind)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(mazewright_${name} STATIC ${sources})
    add_library(Mazewright::${name} ALIAS mazewright_${name})
    set_target_properties(mazewright_${name} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(mazewright_${name} PUBLIC cxx_std_20)
    target_include_directories(mazewright_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    target_link_libraries(mazewright_${name} PUBLIC ${ARGN})
    install(TARGETS mazewright_${name} EXPORT Mazewright${kind} COMPONENT Development
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mazewright)
endfunction()

mazewright_library(maze Plain)
mazewright_library(generate Plain Mazewright::maze)
mazewright_library(search Plain Mazewright::maze)
mazewright_library(play Plain Mazewright::search)
mazewright_library(language Qt Qt6::Core)
mazewright_library(render Qt Mazewright::play Mazewright::language Qt6::Gui)
mazewright_library(formats Qt Mazewright::render Mazewright::generate Qt6::Svg)
mazewright_library(document Qt Mazewright::formats)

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

function(mazewright_link_c_library target header name)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    target_include_directories(${target} SYSTEM PRIVATE ${${name}_INCLUDE_DIR})
    target_link_libraries(${target} PUBLIC ${${name}_LIBRARY})
endfunction()

mazewright_link_c_library(mazewright_formats zstd.h zstd)
mazewright_link_c_library(mazewright_formats zip.h zip)
mazewright_link_c_library(mazewright_formats cgif.h cgif)

set_target_properties(mazewright_document PROPERTIES AUTOMOC ON)
