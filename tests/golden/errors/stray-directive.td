#endif
#ifdef WIDE
#else
#else
#endif
