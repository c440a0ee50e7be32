include_guard(GLOBAL)

set(SEGUE_HOST_TOOL "" CACHE FILEPATH "A segue command that runs on this machine, for segue_generate_ids")

# Builds the command for this machine, in a build of its own, from the sources that this file came with.
function(segue_add_host_tool sources folder tool)
  set(options -DCMAKE_BUILD_TYPE=Debug -DSEGUE_SDL=OFF -DSEGUE_BUILD_DEMO=OFF -DSEGUE_BUILD_EXAMPLES=OFF
              -DSEGUE_BUILD_TESTS=OFF -DSEGUE_INSTALL=OFF "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY_DEBUG=${folder}")
  if(NOT CMAKE_CROSSCOMPILING)
    list(APPEND options "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}" "-DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}")
  endif()
  get_cmake_property(settings CACHE_VARIABLES)
  list(FILTER settings INCLUDE REGEX "^(FETCHCONTENT_SOURCE_DIR_.+|CMAKE_(C|CXX)_COMPILER_LAUNCHER)$")
  foreach(setting IN LISTS settings)
    string(REPLACE ";" "$<SEMICOLON>" value "${${setting}}")
    list(APPEND options "-D${setting}=${value}")
  endforeach()
  set(host_cmake "${CMAKE_COMMAND}" -E env --unset=CC --unset=CXX --unset=CFLAGS --unset=CXXFLAGS --unset=LDFLAGS
                 --unset=CMAKE_TOOLCHAIN_FILE "${CMAKE_COMMAND}")
  add_custom_command(OUTPUT "${tool}"
    COMMAND ${host_cmake} -S "${sources}" -B "${folder}" -G "${CMAKE_GENERATOR}" ${options}
    COMMAND ${host_cmake} --build "${folder}" --config Debug --target segue_tool
    COMMENT "Building the segue command for this machine" VERBATIM)
  add_custom_target(segue_host_tool DEPENDS "${tool}")
endfunction()

# Sets `command` to what runs the segue command on this machine, and `dependency` to what must be built first.
function(segue_find_tool command dependency)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH sources)
  if(SEGUE_HOST_TOOL)
    set(${command} "${SEGUE_HOST_TOOL}" PARENT_SCOPE)
    set(${dependency} "${SEGUE_HOST_TOOL}" PARENT_SCOPE)
  elseif(TARGET segue::tool AND (CMAKE_CROSSCOMPILING_EMULATOR OR NOT CMAKE_CROSSCOMPILING))
    set(emulator "")
    if(CMAKE_CROSSCOMPILING)
      set(emulator ${CMAKE_CROSSCOMPILING_EMULATOR})
    endif()
    set(${command} ${emulator} "$<TARGET_FILE:segue::tool>" PARENT_SCOPE)
    set(${dependency} segue::tool PARENT_SCOPE)
  elseif(EXISTS "${sources}/src/tool/CMakeLists.txt")
    set(folder "${CMAKE_BINARY_DIR}/segue-host")
    set(tool "${folder}/segue")
    if(CMAKE_HOST_WIN32)
      string(APPEND tool ".exe")
    endif()
    if(NOT TARGET segue_host_tool)
      segue_add_host_tool("${sources}" "${folder}" "${tool}")
    endif()
    set(${command} "${tool}" PARENT_SCOPE)
    set(${dependency} segue_host_tool PARENT_SCOPE)
  else()
    message(FATAL_ERROR "segue_generate_ids needs a segue command that runs on this machine: set SEGUE_HOST_TOOL")
  endif()
endfunction()

# segue_generate_ids(TARGET BANK audio.json [HEADER audio_ids.hpp] [NAMESPACE audio_ids])
#
# Keeps a header of the bank's names up to date, on the include path of TARGET and of whatever links it.
function(segue_generate_ids target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "BANK;HEADER;NAMESPACE" "")
  if(NOT arg_BANK OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Usage: segue_generate_ids(TARGET BANK audio.json [HEADER NAME.hpp] [NAMESPACE NAME])")
  endif()
  if(NOT arg_HEADER)
    set(arg_HEADER audio_ids.hpp)
  endif()
  if(NOT arg_NAMESPACE)
    set(arg_NAMESPACE audio_ids)
  endif()
  cmake_path(ABSOLUTE_PATH arg_BANK NORMALIZE)
  set(include_folder "${CMAKE_CURRENT_BINARY_DIR}/${target}-ids")
  set(header "${include_folder}/${arg_HEADER}")
  cmake_path(GET header PARENT_PATH header_folder)

  segue_find_tool(command dependency)
  add_custom_command(OUTPUT "${header}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${header_folder}"
    COMMAND ${command} ids "${arg_BANK}" -o "${header}" --namespace "${arg_NAMESPACE}"
    DEPENDS "${arg_BANK}" ${dependency}
    COMMENT "Writing ${arg_HEADER}" VERBATIM)
  string(MAKE_C_IDENTIFIER "${target}_${arg_HEADER}" writer)
  add_custom_target(${writer} DEPENDS "${header}")
  add_dependencies(${target} ${writer})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${include_folder}>")
endfunction()
