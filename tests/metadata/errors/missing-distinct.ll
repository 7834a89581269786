!0 = !DISubprogram(name: "f")
!1 = !DIAssignID()
