system: pentagram
distance: 6
round_limit: 3
sides:
  - name: Quick
    players: true
    fighters:
      - {name: Thief, agility: 2, melee: 6, toughness: 1, weapons: [{name: Knife, attribute: agility, damage: 3}]}
  - name: Slow
    fighters:
      - {name: Porter, physique: 2, melee: 5, toughness: 1, weapons: [{name: Cudgel, damage: 3}]}
