system: dnd5e
distance: 60
sides:
  - name: Party
    players: true
    fighters:
      - {class: fighter, level: 13}
      - {class: cleric, level: 13}
      - {class: rogue, level: 13}
      - {class: wizard, level: 13}
  - name: Foes
    fighters:
      - {use: adult red dragon}
