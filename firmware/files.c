#include <board.h>
#include <string.h>

// The build writes this table, which ends with a NULL name.
extern const board_file board_files[];

const board_file *board_find_file(const char *name) {
  for (const board_file *file = board_files; file->name != NULL; file++) {
    if (strcmp(file->name, name) == 0) {
      return file;
    }
  }
  return NULL;
}
