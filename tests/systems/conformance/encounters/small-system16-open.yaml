system: system16
distance: 30
round_limit: 10
sides:
  - name: Archer
    players: true
    fighters:
      - {name: Archer, endurance: 1d2, life: 3, weapons: [{name: Bow, kind: shot}, Knife]}
  - name: Charger
    morale: 0.6
    fighters:
      - {name: Charger, endurance: 3, life: 3, armour: 2}
