def Wide { bits<65537> Word; }
