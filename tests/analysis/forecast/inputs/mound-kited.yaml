system: dnd5e
distance: 30
sides:
  - name: Party
    players: true
    fighters:
      - {class: fighter, level: 2}
      - {class: cleric, level: 2}
      - {class: rogue, level: 2}
      - {class: wizard, level: 2}
  - name: Foes
    fighters:
      - {use: shambling mound}
