system: dnd5e
distance: 60
sides:
  - name: Party
    players: true
    fighters:
      - {class: barbarian, level: 7}
      - {class: bard, level: 7}
      - {class: druid, level: 7}
      - {class: monk, level: 7}
  - name: Foes
    fighters:
      - {use: hill giant, count: 2}
      - {use: ogre}
