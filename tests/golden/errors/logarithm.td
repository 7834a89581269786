!logtwo(0)
