!0 = !DIBasicType(name: "int", name: "long")
