system: dnd5e
distance: 120
sides:
  - name: Party
    players: true
    fighters:
      - {class: fighter, level: 20}
      - {class: cleric, level: 20}
      - {class: rogue, level: 20}
      - {class: wizard, level: 20}
  - name: Foes
    fighters:
      - {use: tarrasque}
