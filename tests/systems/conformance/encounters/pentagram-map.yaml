system: pentagram
round_limit: 5
map: |
  1..#...2
  1.~.._..
  ...#...2
sides:
  - name: Wardens
    players: true
    fighters:
      - {name: Archer, shooting: 6, toughness: 3, weapons: [{name: Bow, kind: shot}]}
      - {name: Spear, melee: 5, toughness: 3, weapons: [{name: Spear, reach: 2}]}
  - name: Robbers
    morale: 0.5
    fighters:
      - {name: Robber, count: 2, melee: 5, toughness: 3, weapons: [{name: Axe}]}
