// error: 4 #endif
#ifndef NEVER
#endif
#ifdef NEVER
#ifdef DEEPER
#endif
