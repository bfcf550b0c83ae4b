# Mazewright::maze, ::generate, ::search, ::play and ::project are plain C++. The component Qt adds ::language,
# ::shapes, ::render, ::formats, ::publish and ::document.
include(${CMAKE_CURRENT_LIST_DIR}/MazewrightPlain.cmake)
if("Qt" IN_LIST Mazewright_FIND_COMPONENTS)
    include(CMakeFindDependencyMacro)
    find_dependency(Qt6 6.4 COMPONENTS Gui)
    include(${CMAKE_CURRENT_LIST_DIR}/MazewrightQt.cmake)
endif()
