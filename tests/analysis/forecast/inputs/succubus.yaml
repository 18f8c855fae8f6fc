system: dnd5e
distance: 30
sides:
  - {name: Party, players: true, fighters: [{class: fighter, level: 3}, {class: cleric, level: 3}, {class: rogue, level: 3}, {class: wizard, level: 3}]}
  - {name: Foes, fighters: [{use: succubus}]}
