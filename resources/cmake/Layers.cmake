# Each folder of lib/ and app/ is a static library that names the folders that it may use. CMake refuses a name that is
# not yet defined, so there can be no ring, and the build fails on an #include of any other folder.

# mazewright_layer(NAME FOLDER [USES layers...] [LINKS libraries...]), where FOLDER is spelled as #include spells it.
function(mazewright_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 layer "" "" "USES;LINKS")
    set(target mazewright_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${sources})
    add_library(Mazewright::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} LINKER_LANGUAGE CXX)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    target_link_libraries(${target} PUBLIC ${layer_LINKS})

    set(allowed base ${folder})
    foreach(used IN LISTS layer_USES)
        get_target_property(folders mazewright_${used} MAZEWRIGHT_FOLDERS)
        list(APPEND allowed ${folders})
        target_link_libraries(${target} PUBLIC Mazewright::${used})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${target} PROPERTIES MAZEWRIGHT_FOLDERS "${allowed}")

    list(JOIN allowed "|" pattern)
    set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
    add_custom_command(OUTPUT ${name}.checked
                       COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} -DFOLDER=${folder} "-DALLOWED=${pattern}" -P ${check}
                       COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
                       DEPENDS ${sources} ${check}
                       COMMENT "Checking what ${folder} includes"
                       VERBATIM)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.checked)
endfunction()
