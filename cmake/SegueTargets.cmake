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

# Makes one unit of the sources that the target has in each folder, since most of a file's compile time goes on headers
# and templates that its neighbours use too. So private names must differ within a folder. A source that has options or
# definitions of its own, or that is added later, is still compiled by itself.
function(segue_compile_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${name})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SEGUE_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
  # Unoptimised, a unit has more sections than a plain object file for Windows can hold.
  target_compile_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/bigobj> $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
endfunction()

# Under Emscripten, makes an executable a node program with real files, exceptions and a desktop's stack.
function(segue_node_program target)
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -fwasm-exceptions)
    target_link_options(${target} PRIVATE -fwasm-exceptions -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
  endif()
endfunction()

# Compiles a file of functions that are named __wrap_NAME, and has the linker send each NAME's calls to its stand-in.
function(segue_use_stand_ins target source)
  target_sources(${target} PRIVATE "${source}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(READ "${source}" text)
  string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+" stand_ins "${text}")
  list(TRANSFORM stand_ins REPLACE "^__wrap_" "-Wl,--wrap=")
  target_link_options(${target} PUBLIC ${stand_ins})
endfunction()
