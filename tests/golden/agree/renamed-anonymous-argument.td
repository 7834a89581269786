// The first copy keeps its number and cannot pass NAME to an instance; a renamed copy can.
class Echo<string s> { string S = s; }
class Named { field string Own = Echo<NAME>.S; }
foreach i = [1, 2] in def : Named;
