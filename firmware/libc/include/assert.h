// A failed assertion is a breakpoint, which the host reports with its function and line.
#undef assert
#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
#define assert(condition) ((condition) ? (void)0 : ({ __asm__ volatile("ebreak"); }))
#endif

#define static_assert _Static_assert
