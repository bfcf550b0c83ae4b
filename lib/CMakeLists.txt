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
mazewright_library(formats Mazewright::render Mazewright::generate)
mazewright_library(document Mazewright::formats)

find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY NAMES zstd zstd_static REQUIRED)
target_include_directories(mazewright_formats SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(mazewright_formats PRIVATE ${ZSTD_LIBRARY})

set_target_properties(mazewright_document PROPERTIES AUTOMOC ON)
