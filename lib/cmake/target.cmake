# What the compiler targets, with the flags that the library inherits.

# The C flags that this directory inherits, as far as they are known before the build is generated.
function(xpqc_inherited_flags result)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  get_directory_property(options COMPILE_OPTIONS)
  string(REGEX REPLACE "\\$<\\$<COMPILE_LANGUAGE:([A-Z]+,)*C(,[A-Z]+)*>:([^<>]*)>" "\\3"
         options "${options}")
  string(GENEX_STRIP "${options}" options)
  string(REPLACE "SHELL:" "" options "${options}")
  list(JOIN options " " options)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${type}} ${options}")
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# The needs of kernels/kernels.txt that the ISA meets, and `riscv`. Empty for any other target.
function(xpqc_read_target_features result)
  xpqc_inherited_flags(flags)
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILE_OPTIONS_TARGET)
    list(PREPEND flags "${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET}")
  endif()
  separate_arguments(compiler_arguments NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1}")
  file(TOUCH "${PROJECT_BINARY_DIR}/empty.c")
  execute_process(
    COMMAND "${CMAKE_C_COMPILER}" ${compiler_arguments} ${flags} -w -dM -E empty.c
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
    OUTPUT_VARIABLE macros
    COMMAND_ERROR_IS_FATAL ANY)
  set(features "")
  if(macros MATCHES "#define __riscv_xlen ([0-9]+)")
    set(xlen ${CMAKE_MATCH_1})
    string(REGEX MATCHALL "__riscv_[a-z0-9_]+" features "${macros}")
    list(TRANSFORM features REPLACE "^__riscv_" "")
    list(APPEND features riscv rv${xlen})
  endif()
  if("mul" IN_LIST features)
    list(APPEND features zmmul)
  endif()
  if("abi_rve" IN_LIST features)  # That calling convention has 16 registers on any core.
    list(REMOVE_ITEM features i)
  endif()
  if(NOT macros MATCHES "#define __riscv_v_intrinsic ([0-9]+)" OR CMAKE_MATCH_1 LESS 12000)
    list(REMOVE_ITEM features v)
  endif()
  set(${result} "${features}" PARENT_SCOPE)
endfunction()
