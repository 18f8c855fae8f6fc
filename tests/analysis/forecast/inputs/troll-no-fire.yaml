system: dnd5e
distance: 30
sides:
  - name: Party
    players: true
    fighters:
      - {class: fighter, level: 3}
      - {class: barbarian, level: 3}
      - {class: rogue, level: 3}
      - {class: monk, level: 3}
  - name: Foes
    fighters:
      - {use: troll}
