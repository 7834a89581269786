def Pasted { string Text = “add”; }
def Single { string Text = 'add'; }
