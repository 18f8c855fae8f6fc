system: system16
round_limit: 8
map: |
  1..#....2
  1=.._.%..
  ..~#....2
sides:
  - name: Travellers
    players: true
    fighters:
      - {name: Archer, endurance: 2, life: 3, weapons: [{name: Bow, kind: shot}]}
      - {name: Guard, endurance: 2, life: 3}
  - name: Robbers
    morale: 0.6
    fighters:
      - {name: Robber, count: 2, endurance: 2, life: 3, speed: 5}
