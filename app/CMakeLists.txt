# Each program is a library and a main(), so that the tests drive the very same code.
function(mazewright_program folder program)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(mazewright_${folder} STATIC ${sources})
    add_library(Mazewright::${folder} ALIAS mazewright_${folder})
    target_include_directories(mazewright_${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(mazewright_${folder} PUBLIC ${ARGN})
    add_executable(${program} ${folder}/main.cpp)
    target_link_libraries(${program} PRIVATE mazewright_${folder})
endfunction()

find_package(Threads REQUIRED)
mazewright_program(cli mazewright-cli Mazewright::formats Threads::Threads)
mazewright_program(editor mazewright Mazewright::document Qt6::Widgets Qt6::PrintSupport)

set_target_properties(mazewright_editor PROPERTIES AUTOMOC ON)
set_target_properties(mazewright PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB editor_resources CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/examples/*.txt ${resources}/*.qss)
qt_add_resources(mazewright_editor editor PREFIX / BASE ${resources} FILES ${editor_resources})

target_precompile_headers(mazewright_editor PRIVATE <QApplication> <QComboBox> <QGraphicsView> <QLabel> <QPainter> <QSpinBox>)

option(MAZEWRIGHT_GAMEPAD "Read gamepads, if SDL 2 is installed" ON)
if(MAZEWRIGHT_GAMEPAD)
    find_package(SDL2 QUIET CONFIG)
endif()
if(TARGET SDL2::SDL2)
    target_link_libraries(mazewright_editor PUBLIC SDL2::SDL2)
    target_compile_definitions(mazewright_editor PUBLIC MAZEWRIGHT_GAMEPAD)
endif()
