# Windows looks for a program's DLLs beside it. This file is both a module and the script that copies them there.

if(CMAKE_SCRIPT_MODE_FILE)
  # Programs that share a folder may be linked at the same time.
  file(LOCK "${LOCK}")
  foreach(dll IN LISTS DLLS)
    file(COPY "${dll}" DESTINATION "${FOLDER}")
  endforeach()
  return()
endif()

# segue_copy_dlls(TARGET) puts the DLLs that a program links beside it. Only on Windows does it do anything.
function(segue_copy_dlls target)
  if(WIN32)
    add_custom_command(TARGET ${target} POST_BUILD
      COMMAND "${CMAKE_COMMAND}" "-DDLLS=$<TARGET_RUNTIME_DLLS:${target}>" "-DFOLDER=$<TARGET_FILE_DIR:${target}>"
              "-DLOCK=${CMAKE_BINARY_DIR}/CMakeFiles/segue-dlls.lock" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      VERBATIM)
  endif()
endfunction()
