# How a dependency is come by: from a folder that the user names, from an installed copy, or else from upstream.

include(FetchContent)
include(SegueFind)

# segue_dependency(NAME [LINK target...] [INCLUDE folder...]) defines segue_deps::NAME.
function(segue_dependency name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;INCLUDE")
  add_library(segue_deps::${name} INTERFACE IMPORTED GLOBAL)
  target_link_libraries(segue_deps::${name} INTERFACE ${arg_LINK})
  target_include_directories(segue_deps::${name} INTERFACE ${arg_INCLUDE})
endfunction()

# segue_source_dependency(NAME SOURCES file... INCLUDE folder...) builds fetched sources as the library segue_NAME.
function(segue_source_dependency name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;INCLUDE")
  add_library(segue_${name} STATIC ${arg_SOURCES})
  target_include_directories(segue_${name} SYSTEM PUBLIC "$<BUILD_INTERFACE:${arg_INCLUDE}>")
  target_compile_options(segue_${name} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
  if(UNIX AND NOT EMSCRIPTEN)
    target_link_libraries(segue_${name} PRIVATE m)
  endif()
  segue_dependency(${name} LINK segue_${name})
endfunction()

# FetchContent ends the configuration if a clone fails, so the repository is asked first.
function(segue_can_clone result url)
  set(${result} FALSE PARENT_SCOPE)
  find_package(Git QUIET)
  get_property(has_timed_out GLOBAL PROPERTY SEGUE_UPSTREAM_TIMED_OUT)
  if(NOT GIT_FOUND OR has_timed_out OR FETCHCONTENT_FULLY_DISCONNECTED)
    return()
  endif()
  execute_process(COMMAND "${GIT_EXECUTABLE}" ls-remote "${url}" HEAD
    TIMEOUT 20 RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(status EQUAL 0)
    set(${result} TRUE PARENT_SCOPE)
  elseif(status MATCHES timeout)
    set_property(GLOBAL PROPERTY SEGUE_UPSTREAM_TIMED_OUT TRUE)
  endif()
endfunction()

# Sets `result` to the folder of a fetched tag or commit, or to nothing. FetchContent knows it as segue_NAME, which
# leaves NAME to the game. Its own CMake files are not run: several predate what CMake 4 accepts, and most would add
# tests and install rules to the game's build.
function(segue_fetch result name url revision)
  set(${result} "" PARENT_SCOPE)
  set(folder "${FETCHCONTENT_BASE_DIR}/segue_${name}-src")
  if(EXISTS "${folder}" AND (SEGUE_FETCHED_${name} STREQUAL revision OR FETCHCONTENT_FULLY_DISCONNECTED))
    set(${result} "${folder}" PARENT_SCOPE)
    return()
  endif()
  segue_can_clone(can_clone "${url}")
  if(NOT can_clone)
    return()
  endif()

  # A shallow clone cannot name a commit.
  set(shallow ON)
  if(revision MATCHES "^[0-9a-f]+$")
    set(shallow OFF)
  endif()
  set(FETCHCONTENT_TRY_FIND_PACKAGE_MODE NEVER)
  FetchContent_Declare(segue_${name}
    GIT_REPOSITORY "${url}" GIT_TAG ${revision} GIT_SHALLOW ${shallow} SOURCE_SUBDIR no-cmake-files)
  FetchContent_MakeAvailable(segue_${name})
  set(SEGUE_FETCHED_${name} ${revision} CACHE INTERNAL "")
  set(${result} "${segue_${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

function(segue_any_folder_will_do result folder)
endfunction()

# segue_obtain(NAME OWNER/REPOSITORY REVISION [TARGET target] [PACKAGE argument...] [HEADER file] [INCLUDE folder]
#              [VALIDATOR function])
#
# An installed copy is the TARGET that the game or find_package(PACKAGE) defines, or else the folder that has HEADER,
# and it becomes segue_deps::NAME. Otherwise SEGUE_SOURCES_NAME is the folder of the sources, if they can be had; for a
# library of headers alone, their INCLUDE folder becomes segue_deps::NAME. VALIDATOR is as for find_path.
function(segue_obtain name repository revision)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "TARGET;HEADER;INCLUDE;VALIDATOR" "PACKAGE")
  if(NOT arg_VALIDATOR)
    set(arg_VALIDATOR segue_any_folder_will_do)
  endif()
  string(TOUPPER ${name} upper_name)
  set(url https://github.com/${repository}.git)
  set(SEGUE_SOURCES_${name} "" CACHE INTERNAL "")
  set_property(GLOBAL PROPERTY SEGUE_LACK_OF_${name}
    "${name} is not installed, and git cannot fetch ${url}. Install it, or set FETCHCONTENT_SOURCE_DIR_${upper_name} \
to the folder of its sources, at ${revision}.")

  set(sources "${FETCHCONTENT_SOURCE_DIR_${upper_name}}")
  if(sources)
    cmake_path(ABSOLUTE_PATH sources BASE_DIRECTORY "${CMAKE_SOURCE_DIR}" NORMALIZE)
    if(NOT IS_DIRECTORY "${sources}")
      message(FATAL_ERROR "FETCHCONTENT_SOURCE_DIR_${upper_name} is ${sources}, which is no folder")
    endif()
    # It may be meant for a copy of the game's own, of another version.
    set(will_do TRUE)
    cmake_language(CALL ${arg_VALIDATOR} will_do "${sources}")
    if(NOT will_do)
      message(STATUS "Segue cannot use the ${name} in ${sources}, and looks for another")
      set(sources "")
    endif()
  endif()

  if(NOT sources AND NOT TARGET "${arg_TARGET}" AND NOT FETCHCONTENT_TRY_FIND_PACKAGE_MODE STREQUAL NEVER)
    if(arg_PACKAGE)
      segue_find_package(${arg_PACKAGE})
    elseif(arg_HEADER)
      find_path(SEGUE_${upper_name}_INCLUDE_DIR ${arg_HEADER} PATH_SUFFIXES ${name} VALIDATOR ${arg_VALIDATOR})
      if(SEGUE_${upper_name}_INCLUDE_DIR)
        segue_dependency(${name} INCLUDE "${SEGUE_${upper_name}_INCLUDE_DIR}")
        return()
      endif()
    endif()
  endif()
  if(TARGET "${arg_TARGET}")
    segue_dependency(${name} LINK ${arg_TARGET})
    return()
  endif()

  if(NOT sources)
    segue_fetch(sources ${name} ${url} ${revision})
  endif()
  set(SEGUE_SOURCES_${name} "${sources}" CACHE INTERNAL "")
  if(sources AND arg_INCLUDE)
    file(REAL_PATH "${sources}/${arg_INCLUDE}" headers)
    segue_dependency(${name} INCLUDE "${headers}")
  endif()
endfunction()

# Notes a dependency that is missing, so that one error can name them all.
function(segue_require name user)
  if(NOT TARGET segue_deps::${name})
    get_property(lack GLOBAL PROPERTY SEGUE_LACK_OF_${name})
    set_property(GLOBAL APPEND_STRING PROPERTY SEGUE_MISSING "\nFor ${user}: ${lack}")
  endif()
endfunction()

function(segue_stop_if_any_is_missing)
  get_property(missing GLOBAL PROPERTY SEGUE_MISSING)
  if(missing)
    message(FATAL_ERROR "Segue lacks what it needs.${missing}")
  endif()
endfunction()
