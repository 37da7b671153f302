// The compiler's own <stdint.h>. For a hosted program, that of a GCC which was built for a C
// library would look for the library's. Only such a GCC has <stdint-gcc.h>.
#if __has_include(<stdint-gcc.h>)
#include <stdint-gcc.h>
#else
#include_next <stdint.h>
#endif
