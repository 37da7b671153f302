# The Xpqc library, as the target xpqc::xpqc.
cmake_minimum_required(VERSION 4.4)

set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)  # A bare-metal compiler cannot link alone.
project(xpqc LANGUAGES C)

set(exported_hardware none)
set(exported_backends "")
include(cmake/platform.cmake OPTIONAL)  # `xpqc export` sets those two to its platform's there.
set(XPQC_HARDWARE "" CACHE STRING
    "The Xpqc hardware beside the core: none, lite, full or max. Empty for ${exported_hardware}")
set_property(CACHE XPQC_HARDWARE PROPERTY STRINGS "" none lite full max)
set(XPQC_BACKENDS "" CACHE STRING "Back ends in order, in place of those that suit the target")

include(cmake/target.cmake)
include(cmake/kernels.cmake)
xpqc_read_target_features(features)
xpqc_choose_kernels(kernels "${features}")

xpqc_find_files(sources src "*/*.c")
if("riscv" IN_LIST features)
  xpqc_find_files(assembly src "*/*.S")
  list(APPEND sources ${assembly})
endif()
list(APPEND sources ${kernels})

add_library(xpqc STATIC ${sources})
add_library(xpqc::xpqc ALIAS xpqc)
set_target_properties(xpqc PROPERTIES C_STANDARD 23 C_EXTENSIONS OFF UNITY_BUILD OFF)
target_include_directories(xpqc
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE src kernels)
target_compile_options(xpqc PRIVATE -ffreestanding -ffunction-sections -fdata-sections)

xpqc_inherited_flags(flags)
if(NOT flags MATCHES "(^|[ ;])-O")
  target_compile_options(xpqc PRIVATE $<$<CONFIG:>:-O2>)
endif()

# A file's own options come last, and so override an inherited -std or -flto. Link-time optimisation
# could move secrets into a caller's frame, which no wipe reaches.
set(final_options ${CMAKE_C23_STANDARD_COMPILE_OPTION} -fno-lto)
if("vector" IN_LIST features)  # Or Clang 22 spills vector registers over the saved scalar ones.
  list(APPEND final_options -mno-save-restore)
endif()
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "${final_options}")

# Assembly goes through the C compiler, so that it needs no toolchain settings of its own.
list(FILTER sources INCLUDE REGEX "\\.S$")
set_source_files_properties(${sources} PROPERTIES
  LANGUAGE C COMPILE_OPTIONS "-xassembler-with-cpp;-fno-lto")

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  install(TARGETS xpqc EXPORT xpqc ARCHIVE DESTINATION lib)
  install(DIRECTORY include/xpqc DESTINATION include)
  install(EXPORT xpqc FILE xpqc-config.cmake NAMESPACE xpqc:: DESTINATION lib/cmake/xpqc)
endif()
