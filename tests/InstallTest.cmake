# Installs the build into a folder of its own, uses the programs there, and builds the manual's example against it.
set(work ${BUILD_DIR}/install-test)
file(REMOVE_RECURSE ${work})
file(MAKE_DIRECTORY ${work})

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work} OUTPUT_VARIABLE output ERROR_VARIABLE errors
                    RESULT_VARIABLE status)
    if(status)
        message(FATAL_ERROR "${ARGN}\n${output}${errors}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(save_listing language file)
    file(READ ${SOURCE_DIR}/docs/library.md page)
    string(REGEX MATCH "```${language}\n([^`]*)```" listing "${page}")
    file(WRITE ${work}/example/${file} "${CMAKE_MATCH_1}")
endfunction()

run(${CMAKE_COMMAND} --install ${BUILD_DIR} --prefix ${work}/prefix)
set(cli ${work}/prefix/bin/mazewright-cli)
run(${cli} generate --size 20x16 --seed 7 -o seven.maze)
run(${cli} convert seven.maze seven.svg --solution)
run(${cli} solve seven.maze --json)
string(JSON moves GET "${output}" moves)

save_listing(cpp main.cpp)
save_listing(cmake CMakeLists.txt)
# A second program, for the libraries that use Qt.
file(WRITE ${work}/example/reader.cpp [[
#include <formats/Formats.h>
int main() { mazewright::Progress progress; return !mazewright::importFile("seven.maze", progress); }
]])
file(APPEND ${work}/example/CMakeLists.txt [[
find_package(Mazewright REQUIRED Qt)
add_executable(reader reader.cpp)
target_link_libraries(reader Mazewright::document)
]])
run(${CMAKE_COMMAND} -S example -B example/build -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
    -DCMAKE_PREFIX_PATH=${work}/prefix -DQt6_DIR=${QT_DIR} "-DCMAKE_EXE_LINKER_FLAGS=${LINKER_FLAGS}")
run(${CMAKE_COMMAND} --build example/build)
run(${work}/example/build/reader)
run(${work}/example/build/example)
if(NOT output STREQUAL "${moves} moves\n")
    message(FATAL_ERROR "The command line takes ${moves} moves, but the example says: ${output}")
endif()
file(REMOVE_RECURSE ${work})
