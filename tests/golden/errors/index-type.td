defvar all = [1, 2];
all["first"]
"abc"[0]
