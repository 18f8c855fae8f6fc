system: dnd5e
distance: 40
round_limit: 6
sides:
  - name: Party
    players: true
    fighters:
      - {class: cleric, level: 1, opens_with: [Bless], tactics: casual}
      - {class: wizard, level: 1, keeps: [Magic Missile until round 2], keeps_range: 40}
  - name: Foes
    keeps_height: 10
    fighters:
      - {use: dust mephit, opens_with: [Claws]}
