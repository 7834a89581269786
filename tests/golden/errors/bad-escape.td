def Path { string Text = "C:\work"; }
