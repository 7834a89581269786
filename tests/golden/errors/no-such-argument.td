!getdagarg<int>((add 1:$left, 2:$right), 2)
!getdagarg<int>((add 1:$left, 2:$right), "rigth")
