// A record that comes out of an `if` lists no defm among its JSON locations.
multiclass Inner { if !initialized(NAME) then def NAME; }
multiclass Outer { defm _in : Inner; }
defm Out : Outer;
