def Add { string Text = "add; }
def Sub { string Text = "sub"; }
