!0 = !DILocation(line: 1, scope: null)
!1 = !DIGlobalVariable(name: "")
