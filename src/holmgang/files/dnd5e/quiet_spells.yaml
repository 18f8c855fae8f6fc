# Spells that have no bearing on a fight. They are not listed as ignored.

[Druidcraft, Mending, Prestidigitation, Thaumaturgy]
