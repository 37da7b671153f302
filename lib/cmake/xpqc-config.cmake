# Lets find_package use the sources as they are, so that they get the caller's compiler and flags.
if(NOT TARGET xpqc::xpqc)
  add_subdirectory("${CMAKE_CURRENT_LIST_DIR}/.." "${CMAKE_BINARY_DIR}/xpqc")
endif()
