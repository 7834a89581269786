// error: 3 Missing
class Feature { bit On = 1; }
if !cast<Feature>("Missing").On then def Enabled;
