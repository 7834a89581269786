// Past 32 levels, a defm is expanded from the outside in. The records stay the same.
class V<int n> { int v = n; }
class Tag { bit tagged = 1; }
multiclass M0<int i, string s> { def a { int v = i; string t = s # NAME; bit b = 0; } }
multiclass M1<int i, string s> { defm "" : M0<!add(i, 1), s>; }
multiclass M2<int i, string s> { defm "" : M1<!add(i, 1), s>; }
multiclass M3<int i, string s> { defm "" : M2<!add(i, 1), s>; }
multiclass M4<int i, string s> { defm "" : M3<!add(i, 1), s>; }
multiclass M5<int i, string s> { defm "" : M4<!add(i, 1), s>; }
multiclass M6<int i, string s> { defm "" : M5<!add(i, 1), s>; }
multiclass M7<int i, string s> { defm "" : M6<!add(i, 1), s>; }
multiclass M8<int i, string s> { defm "" : M7<!add(i, 1), s>; }
multiclass M9<int i, string s> { defm "" : M8<!add(i, 1), s>; }
multiclass M10<int i, string s> { defm "" : M9<!add(i, 1), s>; }
multiclass M11<int i, string s> { defm "" : M10<!add(i, 1), s>; }
multiclass M12<int i, string s> { defm "" : M11<!add(i, 1), s>; }
multiclass M13<int i, string s> { defm "" : M12<!add(i, 1), s>; }
multiclass M14<int i, string s> { defm "" : M13<!add(i, 1), s>; }
multiclass M15<int i, string s> { defm "" : M14<!add(i, 1), s>; }
multiclass M16<int i, string s> { defm "" : M15<!add(i, 1), s>; }
multiclass M17<int i, string s> { defm "" : M16<!add(i, 1), s>; }
multiclass M18<int i, string s> { defm "" : M17<!add(i, 1), s>; }
multiclass M19<int i, string s> { defm "" : M18<!add(i, 1), s>; }
multiclass M20<int i, string s> { defm "" : M19<!add(i, 1), s>; }
multiclass M21<int i, string s> { defm "" : M20<!add(i, 1), s>; }
multiclass M22<int i, string s> { defm "" : M21<!add(i, 1), s>; }
multiclass M23<int i, string s> { defm "" : M22<!add(i, 1), s>; }
multiclass M24<int i, string s> { defm "" : M23<!add(i, 1), s>; }
multiclass M25<int i, string s> { defm "" : M24<!add(i, 1), s>; }
multiclass M26<int i, string s> { defm "" : M25<!add(i, 1), s>; }
multiclass M27<int i, string s> { defm "" : M26<!add(i, 1), s>; }
multiclass M28<int i, string s> { defm "" : M27<!add(i, 1), s>; }
multiclass M29<int i, string s> { defm "" : M28<!add(i, 1), s>; }
multiclass M30<int i, string s> { defm "" : M29<!add(i, 1), s>; }
multiclass M31<int i, string s> { defm "" : M30<!add(i, 1), s>; }
multiclass M32<int i, string s> { defm "" : M31<!add(i, 1), s>; }
multiclass M33<int i, string s> { defm "" : M32<!add(i, 1), s>; }
multiclass M34<int i, string s> { defm "" : M33<!add(i, 1), s>; }
multiclass M35<int i, string s> { defm x : M34<i, "x">; def own { int v = i; bit b = 0; } defm y : M34<7, s>; }
multiclass M36<int i, string s> { defm "" : M35<!add(i, 1), s>; }
multiclass M37<int i, string s> { defm "" : M36<!add(i, 1), s>; }
multiclass M38<int i, string s> { let b = 1 in defm "" : M37<i, s # "l">; }
multiclass M39<int i, string s> { defm "" : M38<!add(i, 1), s>; }
multiclass M40<int i, string s> { defm : M39<i, s>, Tag; }
multiclass M41<int i, string s> { defm "" : M40<!add(i, 1), s>; }
multiclass M42<int i, string s> { defm "" : M41<V<i>.v, s>; }
multiclass M43<int i, string s> { defm "" : M42<!add(i, 1), s>; }
defm p : M37<1, "p">;
defm q : M41<2, "q">;
multiclass Derived<int i> : M36<i, "d">;
defm r : Derived<3>;
defm s : M43<4, "s">;
