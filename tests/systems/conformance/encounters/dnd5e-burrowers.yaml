system: dnd5e
round_limit: 12
map:
  - "1..###.._....2"
  - "1..###.._....2"
  - "1......._....2"
  - "1..###.._....2"
  - "1..###.......2"
  - "...###........"
sides:
  - name: Party
    players: true
    fighters: [{class: ranger, level: 3}, {class: fighter, level: 3}, {use: giant badger}]
  - name: Diggers
    morale: 0.5
    fighters: [{use: ankheg, at: [11, 0]}, {use: xorn, hp: 20, at: [12, 3]}]
