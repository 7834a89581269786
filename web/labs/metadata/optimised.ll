; clang -O2 -g -S -emit-llvm area.c, where area.c is:
;   struct size { int width, height; };
;   static int product(int a, int b) { return a * b; }
;   int area(struct size *s) { return product(s->width, s->height); }
;   int half(int n) { int twice = n + n; return n / 2; }

; ModuleID = 'area.c'
source_filename = "area.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define dso_local i32 @area(ptr noundef readonly captures(none) %s) local_unnamed_addr #0 !dbg !13 {
entry:
    #dbg_value(ptr %s, !23, !DIExpression(), !24)
  %0 = load i32, ptr %s, align 4, !dbg !25, !tbaa !26
  %height = getelementptr inbounds nuw i8, ptr %s, i64 4, !dbg !28
  %1 = load i32, ptr %height, align 4, !dbg !28, !tbaa !29
    #dbg_value(i32 %0, !30, !DIExpression(), !36)
    #dbg_value(i32 %1, !35, !DIExpression(), !36)
  %mul.i = mul nsw i32 %1, %0, !dbg !38
  ret i32 %mul.i, !dbg !39
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local noundef range(i32 -1073741824, 1073741824) i32 @half(i32 noundef %n) local_unnamed_addr #1 !dbg !40 {
entry:
    #dbg_value(i32 %n, !44, !DIExpression(), !46)
    #dbg_value(!DIArgList(i32 %n, i32 %n), !45, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !46)
  %div = sdiv i32 %n, 2, !dbg !47
  ret i32 %div, !dbg !48
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.errno.tbaa = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "area.c", directory: ".", checksumkind: CSK_MD5, checksum: "902bceac1234d992341e2ed5f22b946d")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !11, i64 0}
!11 = !{!"omnipotent char", !12, i64 0}
!12 = !{!"Simple C/C++ TBAA"}
!13 = distinct !DISubprogram(name: "area", scope: !1, file: !1, line: 3, type: !14, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!14 = !DISubroutineType(types: !15)
!15 = !{!16, !17}
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "size", file: !1, line: 1, size: 64, elements: !19)
!19 = !{!20, !21}
!20 = !DIDerivedType(tag: DW_TAG_member, name: "width", scope: !18, file: !1, line: 1, baseType: !16, size: 32)
!21 = !DIDerivedType(tag: DW_TAG_member, name: "height", scope: !18, file: !1, line: 1, baseType: !16, size: 32, offset: 32)
!22 = !{!23}
!23 = !DILocalVariable(name: "s", arg: 1, scope: !13, file: !1, line: 3, type: !17)
!24 = !DILocation(line: 0, scope: !13)
!25 = !DILocation(line: 3, column: 46, scope: !13)
!26 = !{!27, !10, i64 0}
!27 = !{!"size", !10, i64 0, !10, i64 4}
!28 = !DILocation(line: 3, column: 56, scope: !13)
!29 = !{!27, !10, i64 4}
!30 = !DILocalVariable(name: "a", arg: 1, scope: !31, file: !1, line: 2, type: !16)
!31 = distinct !DISubprogram(name: "product", scope: !1, file: !1, line: 2, type: !32, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !34, keyInstructions: true)
!32 = !DISubroutineType(types: !33)
!33 = !{!16, !16, !16}
!34 = !{!30, !35}
!35 = !DILocalVariable(name: "b", arg: 2, scope: !31, file: !1, line: 2, type: !16)
!36 = !DILocation(line: 0, scope: !31, inlinedAt: !37)
!37 = distinct !DILocation(line: 3, column: 35, scope: !13)
!38 = !DILocation(line: 2, column: 45, scope: !31, inlinedAt: !37, atomGroup: 1, atomRank: 2)
!39 = !DILocation(line: 3, column: 28, scope: !13, atomGroup: 1, atomRank: 1)
!40 = distinct !DISubprogram(name: "half", scope: !1, file: !1, line: 4, type: !41, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !43, keyInstructions: true)
!41 = !DISubroutineType(types: !42)
!42 = !{!16, !16}
!43 = !{!44, !45}
!44 = !DILocalVariable(name: "n", arg: 1, scope: !40, file: !1, line: 4, type: !16)
!45 = !DILocalVariable(name: "twice", scope: !40, file: !1, line: 4, type: !16)
!46 = !DILocation(line: 0, scope: !40)
!47 = !DILocation(line: 4, column: 47, scope: !40, atomGroup: 3, atomRank: 2)
!48 = !DILocation(line: 4, column: 38, scope: !40, atomGroup: 3, atomRank: 1)
