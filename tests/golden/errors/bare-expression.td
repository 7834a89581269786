// flags: --print-records
!add(1, 2)
