# One doctest suite, segue_tests, made of the areas in the folders here. It runs with the checkout as its working
# directory. Each area is also a program of its own, segue_tests_AREA, which is built only on request.

if(NOT MSVC)
  # Tests take far longer to optimise than to run.
  add_compile_options(-O1)
  add_link_options(-O1)
endif()
if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
endif()

add_library(segue_test_support STATIC doctest.cpp)
target_include_directories(segue_test_support PUBLIC .)
target_compile_definitions(segue_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_link_libraries(segue_test_support PUBLIC segue_deps::doctest
  $<TARGET_NAME_IF_EXISTS:segue_core> $<TARGET_NAME_IF_EXISTS:segue_logic>)
segue_warnings(segue_test_support)

function(segue_test_program name)
  add_executable(${name} ${ARGN} "${PROJECT_SOURCE_DIR}/tests/main.cpp")
  target_link_libraries(${name} PRIVATE segue_test_support)
  segue_node_program(${name})
  segue_copy_dlls(${name})
endfunction()

segue_test_program(segue_tests)
add_test(NAME segue_tests COMMAND segue_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# segue_add_tests(AREA SOURCES file... [LIBRARIES target...]) compiles them as the target segue_AREA_cases.
function(segue_add_tests area)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_library(segue_${area}_cases OBJECT ${arg_SOURCES})
  target_link_libraries(segue_${area}_cases PUBLIC segue_test_support ${arg_LIBRARIES})
  segue_warnings(segue_${area}_cases)
  segue_compile_by_folder(segue_${area}_cases)
  target_link_libraries(segue_tests PRIVATE segue_${area}_cases)
  segue_test_program(segue_tests_${area} EXCLUDE_FROM_ALL)
  target_link_libraries(segue_tests_${area} PRIVATE segue_${area}_cases)
endfunction()

file(GLOB areas CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(area IN LISTS areas)
  cmake_path(GET area PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
