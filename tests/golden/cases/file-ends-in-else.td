// error: 2 #endif
#ifndef NEVER
def Kept;
#else