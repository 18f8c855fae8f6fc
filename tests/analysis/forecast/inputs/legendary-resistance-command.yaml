system: dnd5e
distance: 60
sides:
  - name: Party
    players: true
    fighters:
      - {class: fighter, level: 13}
      - {class: barbarian, level: 13}
      - {class: paladin, level: 13}
      - {class: monk, level: 13}
  - name: Foes
    fighters:
      - {use: adult red dragon}
