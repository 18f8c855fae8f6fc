system: dnd5e
distance: 30
sides:
  - name: Party
    players: true
    fighters:
      - {class: fighter, level: 10}
      - {class: cleric, level: 10}
      - {class: rogue, level: 10}
      - {class: wizard, level: 10}
  - name: Foes
    fighters:
      - {use: rakshasa}
