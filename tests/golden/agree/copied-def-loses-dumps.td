// The dump is not copied, so its instance is never made.
class V<string s> { string S = s; }
multiclass Say<string s> { def _one { dump "made " # V<s>; } }
defm Hello : Say<"hello">;
