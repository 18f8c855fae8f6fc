system: dnd5e
distance: 30
sides:
  - name: Party
    players: true
    fighters:
      - {class: fighter, level: 1}
      - {class: cleric, level: 1}
      - {class: rogue, level: 1}
      - {class: wizard, level: 1}
  - name: Foes
    sneaking: true
    fighters:
      - {use: goblin, count: 4, cover: half}
