name: Bog Hag
hp: 60
ac: 12
initiative: 20
attacks:
  - {name: Claw, to_hit: 5, damage: 4 slashing}
actions:
  - {name: Swipe, time: legendary, makes_attack: Claw}
