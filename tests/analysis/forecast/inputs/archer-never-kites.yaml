system: dnd5e
distance: 30
sides:
  - name: Party
    players: true
    fighters:
      - {class: ranger, level: 1}
  - name: Foes
    fighters:
      - {use: shambling mound}
