// A dag is an operator with arguments, which may have $names.
def add; def mul; def x; def y;
defvar area = (mul x:$width, y:$height);

// !con joins dags that have the same operator.
!con((add x, 1), (add area, area))

// Changing one piece makes one new node. The rest is shared.
!setdagop(area, add)
!setdagarg(area, "height", 2)

!size(area)
