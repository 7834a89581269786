def Op { string Text = !add(1, 2); }
