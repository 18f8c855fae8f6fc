system: dnd5e
distance: 30
sides:
  - name: Party
    players: true
    fighters:
      - {class: fighter, level: 8}
  - name: Foes
    fighters:
      - {use: succubus/incubus}
