class Suffix<int size> { string Text = !cond(!eq(size, 8): "b", !eq(size, 16): "h"); }
def Word : Suffix<32>;
