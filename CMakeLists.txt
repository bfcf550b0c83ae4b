cmake_minimum_required(VERSION 3.22)
project(Mazewright VERSION 1.2.0 LANGUAGES CXX)

option(MAZEWRIGHT_TESTS "Build the tests" ON)
option(MAZEWRIGHT_BENCHMARKS "Build the benchmarks, which need Boost.Graph" OFF)
option(MAZEWRIGHT_WERROR "Treat warnings as errors" OFF)
set(MAZEWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W3 /utf-8 /permissive- $<$<BOOL:${MAZEWRIGHT_WERROR}>:/WX>)
else()
    # Fused multiply-adds would let results differ from one processor to another. Nothing here reads errno or traps
    # after arithmetic, and saying so lets loops with roots and comparisons be vectorised.
    add_compile_options(-Wall -Wextra -Wpedantic -ffp-contract=off -fno-math-errno -fno-trapping-math
                        $<$<BOOL:${MAZEWRIGHT_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees faults that are not there in std::string and std::variant.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # It blames us for what the stable_sort of libstdc++ 12 uses inside.
    add_compile_options(-Wno-deprecated-declarations)
endif()
if(MAZEWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=${MAZEWRIGHT_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${MAZEWRIGHT_SANITIZE})
endif()
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg LinguistTools)

include(GNUInstallDirs)
include(resources/cmake/Layers.cmake)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Runtime)

add_subdirectory(lib)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(resources)
if(MAZEWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
