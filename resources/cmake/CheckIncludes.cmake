# Fails if a file in ROOT/FOLDER includes a folder outside the pattern ALLOWED. Only the shell may know another
# feature's controller.
file(GLOB_RECURSE sources ${ROOT}/${FOLDER}/*.cpp ${ROOT}/${FOLDER}/*.h)
foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include \".*/")
    foreach(include IN LISTS includes)
        if(NOT include MATCHES "\"(${ALLOWED})/")
            message(SEND_ERROR "${source}: ${include}\n${FOLDER} may use only: ${ALLOWED}")
        elseif(include MATCHES "Controller\\.h" AND NOT include MATCHES "\"(${FOLDER}|editor/document)/" AND NOT FOLDER MATCHES "shell$")
            message(SEND_ERROR "${source}: ${include}\nA feature may not use another's controller; let the shell connect them.")
        endif()
    endforeach()
endforeach()
