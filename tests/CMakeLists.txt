find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# The fuzzer needs no editor, so what it shares with the tests is a library of its own.
set(samples support/Readers.cpp support/Samples.cpp)
add_library(mazewright_test_samples STATIC ${samples})
target_include_directories(mazewright_test_samples PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(mazewright_test_samples PUBLIC Mazewright::publish)
target_compile_definitions(mazewright_test_samples PUBLIC MAZEWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB support CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} support/*.cpp support/*.h)
list(REMOVE_ITEM support ${samples})
add_library(mazewright_test_support STATIC ${support})
target_link_libraries(mazewright_test_support PUBLIC mazewright_test_samples Mazewright::editor_shell Mazewright::cli Qt6::Test)

# One program holds every suite, which keeps linking short; CTest runs each in a process of its own.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS app/*Test.cpp lib/*Test.cpp)
add_executable(mazewright-tests main.cpp ${suites})
target_link_libraries(mazewright-tests PRIVATE mazewright_test_support)
target_precompile_headers(mazewright-tests PRIVATE <QApplication> <QTest>)
set_target_properties(mazewright-tests PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${suites}")
if(NOT MSVC)
    target_compile_options(mazewright-tests PRIVATE -O0)
endif()

foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    add_test(NAME ${name} COMMAND mazewright-tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endforeach()

if(NOT MAZEWRIGHT_SANITIZE)
    add_test(NAME InstallTest
             COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR} -DBUILD_DIR=${PROJECT_BINARY_DIR}
                     -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DQT_DIR=${Qt6_DIR}
                     "-DLINKER_FLAGS=${CMAKE_EXE_LINKER_FLAGS}"
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/InstallTest.cmake)
endif()

# It links only in the preset "fuzz"; elsewhere it is there to be linted.
add_executable(mazewright-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp)
target_link_libraries(mazewright-fuzz PRIVATE mazewright_test_samples -fsanitize=fuzzer)

if(MAZEWRIGHT_BENCHMARKS)
    find_package(Boost 1.74 CONFIG REQUIRED)
    file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp benchmarks/*.h)
    add_executable(mazewright-bench ${benchmarks})
    target_link_libraries(mazewright-bench PRIVATE mazewright_test_support Boost::headers)
endif()
