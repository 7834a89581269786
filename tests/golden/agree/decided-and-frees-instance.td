// The variable after a deciding 0 does not keep the instance waiting.
class V<int n> { int v = n; }
class Early<int x> { int Known = V<!and(0, x)>.v; }
