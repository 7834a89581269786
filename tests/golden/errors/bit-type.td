def Mask { bits<2> Value = {1, "0"}; }
