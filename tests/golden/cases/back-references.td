// prints: list<bit> Found = [1, 0, 1, 1];
def Twice {
  list<bit> Found = [!match("abab", "^(ab)\\1$"), !match("abba", "^(ab)\\1$"),
                     !match("aaa", "()(\\1\\1)*"), !match("b", "^(a*)*\\1b")];
}
