!0 = !DIFile(fileName: "a.c", directory: "")
