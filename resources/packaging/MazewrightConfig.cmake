# Mazewright::maze, ::generate, ::search and ::play are plain C++. The component Qt adds ::language, ::render, ::formats
# and ::document.
include(${CMAKE_CURRENT_LIST_DIR}/MazewrightPlain.cmake)
if("Qt" IN_LIST Mazewright_FIND_COMPONENTS)
    include(CMakeFindDependencyMacro)
    find_dependency(Qt6 6.4 COMPONENTS Gui Svg)
    include(${CMAKE_CURRENT_LIST_DIR}/MazewrightQt.cmake)
endif()
