system: dnd5e
round_limit: 6
map:
  ceiling: 20
  grid: |
    1.:#!!!2
    1.=.._!!
    ..~#..2.
    ...#%...
sides:
  - name: Party
    players: true
    fighters:
      - {name: Archer, ac: 13, hp: 12, abilities: {dex: 16}, weapons: [shortbow, dagger]}
      - {use: ogre, hp: 14}
  - name: Cave
    fighters:
      - {use: goblin, morale: 0.5}
      - {use: giant bat, hp: 9, height: 10}
