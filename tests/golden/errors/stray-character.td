def Product { int x = 2 * 3; }
def Größe;
foreach n = 0..3 in def R # n;
def Name { dag d = (? $); }
