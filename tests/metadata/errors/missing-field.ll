!0 = !DIFile(filename: "a.c")
!1 = !DIFile(filename: "a.c", directory: "", checksumkind: CSK_MD5)
!2 = distinct !DICompileUnit(file: !0)
