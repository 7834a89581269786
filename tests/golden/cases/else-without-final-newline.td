// prints: def Kept {
#ifndef NEVER
def Kept;
#else
def Skipped;
#endif // NEVER