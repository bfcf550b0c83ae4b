# Each library may use only those that it names, which keeps the dependencies pointing one way.
function(mazewright_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(mazewright_${name} STATIC ${sources})
    add_library(Mazewright::${name} ALIAS mazewright_${name})
    target_include_directories(mazewright_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(mazewright_${name} PUBLIC ${ARGN})
endfunction()

mazewright_library(maze)
mazewright_library(generate Mazewright::maze)
mazewright_library(search Mazewright::maze)
mazewright_library(language Qt6::Core)
mazewright_library(render Mazewright::search Mazewright::language Qt6::Gui)
mazewright_library(formats Mazewright::render Mazewright::generate Qt6::Svg)
mazewright_library(document Mazewright::formats)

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
