multiclass Nothing {}
