include "limit-includes.td"
