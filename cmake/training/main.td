// The program that the native build is tuned on: an invented processor, written as back ends are.
// Each inclusion of instructions.td makes new records, so that reading weighs as it does in real
// files. Any program gives the same results, however little it is like this one.

include "classes.td"
include "tenfold.td"
include "tenfold.td"
include "tenfold.td"
include "tenfold.td"
include "tenfold.td"
include "tenfold.td"
