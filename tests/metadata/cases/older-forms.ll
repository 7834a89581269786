; What older versions of Clang wrote, which llvm-as brings up to date.
source_filename = "old.c"
%struct.pair = type { i32, i8* }
$group = comdat any
@"a name" = global %struct.pair { i32 1, i8* null }, comdat($group), !note !{i8* null, ptr null}

define { i32, i32 } @"f g"(i32* %p) prefix { i32 } { i32 1 } !dbg !4 {
"the entry":
  call void @llvm.dbg.value(metadata i32* %p, metadata !6, metadata !DIExpression()) #0, !dbg !7
  %x = load i32, i32* %p, !tbaa !8 /* a scalar tag */
  switch i32 %x, label %end [
    i32 0, label %end
  ], !dbg !7, !prof !{!"branch_weights", i32 1, i32 9}
end:
  ret { i32, i32 } zeroinitializer
}

declare void @llvm.dbg.value(metadata, metadata, metadata)
attributes #0 = { nounwind "key"="!0 ; {" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !10}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "old.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"PIC Level", i32 2}
!4 = distinct !DISubprogram(name: "f", file: !1, type: !5, isLocal: false, isDefinition: true, unit: !0)
!5 = !DISubroutineType(types: !{null})
!6 = !DILocalVariable(name: "p", arg: 1, scope: !4)
!7 = !DILocation(line: 1, scope: !4)
!8 = !{!"int", !9}
!9 = !{!"root"}
!10 = !{i32 1, !"sign-return-address", i32 0}
