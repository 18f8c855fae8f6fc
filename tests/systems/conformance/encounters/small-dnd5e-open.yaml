system: dnd5e
distance: 45
round_limit: 20
sides:
  - name: Archer
    fighters: [{use: goblin, morale: 0.7}]
  - name: Wolf
    fighters: [{use: wolf, hp: 7}]
