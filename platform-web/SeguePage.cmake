# Old projects must not change how this file is read.
cmake_policy(VERSION 3.25)

# segue_add_to_page(TARGET [BANK file [AS path]] [FILES file...])
#
# Puts what a game needs at run time beside its script: the worklet's two files, the codecs, the bank, and each file
# that the bank names. AS is the bank's path from the script, which is what the game gives as `Options::bank`; it
# defaults to BANK if that is relative, and otherwise to its file name. FILES are further files, relative to the bank,
# such as those that the game names in `define`.
function(segue_add_to_page target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "BANK;AS" "FILES")
  set(page "$<TARGET_FILE_DIR:${target}>")
  set(runtime "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  include("${runtime}/SegueModules.cmake")
  list(TRANSFORM modules REPLACE ".+" "${runtime}/segue-\\0.wasm")
  add_custom_target(${target}_segue_files
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${page}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${runtime}/segue-worklet.js" ${modules} "${page}"
    COMMENT "Putting Segue's files beside ${target}" VERBATIM)
  add_dependencies(${target} ${target}_segue_files)
  if(TARGET segue_engine)
    add_dependencies(${target}_segue_files segue_engine)
  endif()

  if(arg_BANK)
    if(NOT arg_AS)
      set(arg_AS "${arg_BANK}")
      if(IS_ABSOLUTE "${arg_BANK}" OR arg_BANK MATCHES "^\\.\\./")
        cmake_path(GET arg_BANK FILENAME arg_AS)
      endif()
    endif()
    cmake_path(ABSOLUTE_PATH arg_BANK NORMALIZE)
    add_custom_command(TARGET ${target}_segue_files POST_BUILD
      COMMAND "${CMAKE_COMMAND}" "-DBANK=${arg_BANK}" "-DPAGE=${page}" "-DAS=${arg_AS}" "-DFILES=${arg_FILES}"
              -P "${runtime}/SegueCopyBank.cmake"
      VERBATIM)
  endif()

  # Decoding an effect can take most of Emscripten's default 64 kB. It comes first, so that the game's own size wins.
  if(NOT CMAKE_EXE_LINKER_FLAGS MATCHES "STACK_SIZE|TOTAL_STACK")
    target_link_options(${target} BEFORE PRIVATE -sSTACK_SIZE=1MB)
  endif()
endfunction()
