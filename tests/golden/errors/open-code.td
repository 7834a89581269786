def Hook { code Body = [{ return true; }
