# segue::core and segue::segue, as games link them. Segue's own programs use more than the API, and so always link the
# static libraries.

# A shared library holds all of the static ones that it is made of, so that a game ships and loads one file.
function(segue_shared_library name static)
  set(target ${static}_shared)
  add_library(${target} SHARED)
  foreach(part IN ITEMS ${static} ${ARGN})
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${part}>)
    target_compile_definitions(${part} PRIVATE
      "SEGUE_API=$<IF:$<BOOL:${WIN32}>,__declspec(dllexport),__attribute__((visibility(\"default\")))>")
    # MSVC would warn of each private member whose type is not exported.
    target_compile_options(${part} PRIVATE $<$<BOOL:${MSVC}>:/wd4251>)
  endforeach()
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${static}>)
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
  target_compile_features(${target} INTERFACE cxx_std_20)
  set_target_properties(${static} PROPERTIES OUTPUT_NAME ${static}_static)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${static} EXPORT_NAME ${name} LINKER_LANGUAGE CXX
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    WINDOWS_EXPORT_ALL_SYMBOLS OFF)

  # Hidden visibility does not reach the standard library's templates, or a dependency that is installed as an archive.
  if(WIN32)
    set_target_properties(${target} PROPERTIES PREFIX "")
  elseif(APPLE)
    foreach(pattern IN ITEMS _segue_* __ZN5segue* __ZNK5segue*)
      target_link_options(${target} PRIVATE LINKER:-exported_symbol,${pattern})
    endforeach()
  else()
    target_link_options(${target} PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
  endif()
  add_library(segue::${name} ALIAS ${target})
endfunction()

if(SEGUE_SHARED)
  segue_shared_library(core segue_core segue_logic)
  if(SEGUE_SDL)
    segue_shared_library(segue segue segue_core segue_logic)
    if(WIN32)
      # So that segue_copy_dlls learns of SDL's.
      target_link_libraries(segue_shared INTERFACE $<LINK_ONLY:segue_deps::sdl2_mixer>)
    endif()
  endif()
else()
  add_library(segue::core ALIAS segue_core)
  if(SEGUE_SDL)
    add_library(segue::segue ALIAS segue)
  endif()
endif()
