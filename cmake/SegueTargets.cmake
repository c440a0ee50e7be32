# Settings shared by Segue's own targets.

# Turns on the project's warnings. Inside a game they are all off, since its own -Werror would reach Segue's sources.
function(segue_warnings target)
  if(PROJECT_IS_TOP_LEVEL OR SEGUE_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE "$<IF:$<BOOL:${MSVC}>,/W4,-Wall;-Wextra;-Wshadow>")
  else()
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${SEGUE_WARNINGS_AS_ERRORS})
endfunction()

# Builds a part of the library as many games do: without exceptions.
function(segue_no_exceptions target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)
  endif()
endfunction()

# Under Emscripten, makes an executable a node program with real files, exceptions and a desktop's stack.
function(segue_node_program target)
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -fwasm-exceptions)
    target_link_options(${target} PRIVATE -fwasm-exceptions -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
  endif()
endfunction()
