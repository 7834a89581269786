// Past 32 elements a !foldl that only appends joins its parts at the end.
def op;
class Late<int n> { list<int> Open = !foldl([]<int>, !range(40), all, i, all # [!add(i, n)]); }
def Long {
  list<int> Both = !foldl([-1], !range(40), all, i, !if(!and(i, 1), [i] # all # [0], all));
  string Text = !foldl("", !range(40), all, i, !strconcat("<", all, !cast<string>(i), [{>}]));
  dag Joined = !foldl((op), !range(40), all, i, !con(all, (op i:$x)));
  list<int> Counted = !foldl([]<int>, !range(40), all, i, all # [!size(all)]);
}
