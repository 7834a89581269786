@g = global i32 0, !dbg !0
!0 = !DIGlobalVariableExpression(var: null, expr: !DIExpression())
