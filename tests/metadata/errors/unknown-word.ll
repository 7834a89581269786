!0 = !DIBasicType(encoding: DW_ATE_singed)
!1 = !DIExpression(DW_OP_derf)
