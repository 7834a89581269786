#ifdef
#endif
#define WIDE 1
include Target
