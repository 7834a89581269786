!0 = !{} /* never
closed
