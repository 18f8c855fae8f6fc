# Four ready characters against a dragon. `holmgang character cleric 5 --race dwarf` shows one.
system: dnd5e
name: The young green dragon
distance: 60
sides:
  - name: Party
    players: true
    fighters:
      - {name: Brand, class: fighter, level: 5, weapons: [+1 greatsword, longbow]}
      - {name: Sigrun, class: cleric, level: 5, race: dwarf}
      - {name: Tove, class: rogue, level: 5, race: elf, items: [Potion of Healing]}
      - {name: Ulf, class: wizard, level: 5, race: gnome}
  - name: Dragon
    fighters:
      - {use: young green dragon}
