// error: 2 default
def Size { string Name = !switch(8, 8: "byte", 16: "half"); }
