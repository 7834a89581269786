#ifndef GUARD
def R0;
