; struct node { struct node *next; };
; The walk takes operands as they are stored: a
; type's file comes before its name. Point at a
; field to see its place.
!types = !{!0}
!0 = distinct !DICompositeType(
  tag: DW_TAG_structure_type, name: "node",
  file: !1, size: 64, elements: !{!2})
!1 = !DIFile(filename: "list.c", directory: "src")
!2 = !DIDerivedType(
  tag: DW_TAG_member, name: "next", scope: !0,
  file: !1, baseType: !3, size: 64)
!3 = !DIDerivedType(
  tag: DW_TAG_pointer_type, baseType: !0, size: 64)
