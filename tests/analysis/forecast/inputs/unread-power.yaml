system: dnd5e
distance: 30
sides:
  - {name: Party, players: true, fighters: [{class: fighter, level: 4}, {class: cleric, level: 4}, {class: rogue, level: 4}, {class: wizard, level: 4}]}
  - {name: Foes, fighters: [{file: unread-power.txt}]}
