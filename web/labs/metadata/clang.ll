; clang -O0 -g -S -emit-llvm area.c, where area.c is:
;   struct size { int width, height; };
;   static int product(int a, int b) { return a * b; }
;   int area(struct size *s) { return product(s->width, s->height); }
;   int half(int n) { int twice = n + n; return n / 2; }

; ModuleID = 'area.c'
source_filename = "area.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.size = type { i32, i32 }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @area(ptr noundef %s) #0 !dbg !9 {
entry:
  %s.addr = alloca ptr, align 8
  store ptr %s, ptr %s.addr, align 8
    #dbg_declare(ptr %s.addr, !19, !DIExpression(), !20)
  %0 = load ptr, ptr %s.addr, align 8, !dbg !21
  %width = getelementptr inbounds nuw %struct.size, ptr %0, i32 0, i32 0, !dbg !22
  %1 = load i32, ptr %width, align 4, !dbg !22
  %2 = load ptr, ptr %s.addr, align 8, !dbg !23
  %height = getelementptr inbounds nuw %struct.size, ptr %2, i32 0, i32 1, !dbg !24
  %3 = load i32, ptr %height, align 4, !dbg !24
  %call = call i32 @product(i32 noundef %1, i32 noundef %3), !dbg !25
  ret i32 %call, !dbg !26
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @product(i32 noundef %a, i32 noundef %b) #0 !dbg !27 {
entry:
  %a.addr = alloca i32, align 4
  %b.addr = alloca i32, align 4
  store i32 %a, ptr %a.addr, align 4
    #dbg_declare(ptr %a.addr, !30, !DIExpression(), !31)
  store i32 %b, ptr %b.addr, align 4
    #dbg_declare(ptr %b.addr, !32, !DIExpression(), !33)
  %0 = load i32, ptr %a.addr, align 4, !dbg !34
  %1 = load i32, ptr %b.addr, align 4, !dbg !35
  %mul = mul nsw i32 %0, %1, !dbg !36
  ret i32 %mul, !dbg !37
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @half(i32 noundef %n) #0 !dbg !38 {
entry:
  %n.addr = alloca i32, align 4
  %twice = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !41, !DIExpression(), !42)
    #dbg_declare(ptr %twice, !43, !DIExpression(), !44)
  %0 = load i32, ptr %n.addr, align 4, !dbg !45
  %1 = load i32, ptr %n.addr, align 4, !dbg !46
  %add = add nsw i32 %0, %1, !dbg !47
  store i32 %add, ptr %twice, align 4, !dbg !44
  %2 = load i32, ptr %n.addr, align 4, !dbg !48
  %div = sdiv i32 %2, 2, !dbg !49
  ret i32 %div, !dbg !50
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "area.c", directory: ".", checksumkind: CSK_MD5, checksum: "902bceac1234d992341e2ed5f22b946d")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "area", scope: !1, file: !1, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !13}
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "size", file: !1, line: 1, size: 64, elements: !15)
!15 = !{!16, !17}
!16 = !DIDerivedType(tag: DW_TAG_member, name: "width", scope: !14, file: !1, line: 1, baseType: !12, size: 32)
!17 = !DIDerivedType(tag: DW_TAG_member, name: "height", scope: !14, file: !1, line: 1, baseType: !12, size: 32, offset: 32)
!18 = !{}
!19 = !DILocalVariable(name: "s", arg: 1, scope: !9, file: !1, line: 3, type: !13)
!20 = !DILocation(line: 3, column: 23, scope: !9)
!21 = !DILocation(line: 3, column: 43, scope: !9)
!22 = !DILocation(line: 3, column: 46, scope: !9)
!23 = !DILocation(line: 3, column: 53, scope: !9)
!24 = !DILocation(line: 3, column: 56, scope: !9)
!25 = !DILocation(line: 3, column: 35, scope: !9)
!26 = !DILocation(line: 3, column: 28, scope: !9)
!27 = distinct !DISubprogram(name: "product", scope: !1, file: !1, line: 2, type: !28, scopeLine: 2, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !18)
!28 = !DISubroutineType(types: !29)
!29 = !{!12, !12, !12}
!30 = !DILocalVariable(name: "a", arg: 1, scope: !27, file: !1, line: 2, type: !12)
!31 = !DILocation(line: 2, column: 24, scope: !27)
!32 = !DILocalVariable(name: "b", arg: 2, scope: !27, file: !1, line: 2, type: !12)
!33 = !DILocation(line: 2, column: 31, scope: !27)
!34 = !DILocation(line: 2, column: 43, scope: !27)
!35 = !DILocation(line: 2, column: 47, scope: !27)
!36 = !DILocation(line: 2, column: 45, scope: !27)
!37 = !DILocation(line: 2, column: 36, scope: !27)
!38 = distinct !DISubprogram(name: "half", scope: !1, file: !1, line: 4, type: !39, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!39 = !DISubroutineType(types: !40)
!40 = !{!12, !12}
!41 = !DILocalVariable(name: "n", arg: 1, scope: !38, file: !1, line: 4, type: !12)
!42 = !DILocation(line: 4, column: 14, scope: !38)
!43 = !DILocalVariable(name: "twice", scope: !38, file: !1, line: 4, type: !12)
!44 = !DILocation(line: 4, column: 23, scope: !38)
!45 = !DILocation(line: 4, column: 31, scope: !38)
!46 = !DILocation(line: 4, column: 35, scope: !38)
!47 = !DILocation(line: 4, column: 33, scope: !38)
!48 = !DILocation(line: 4, column: 45, scope: !38)
!49 = !DILocation(line: 4, column: 47, scope: !38)
!50 = !DILocation(line: 4, column: 38, scope: !38)
