system: dnd5e
distance: 30
sides:
  - {name: Party, players: true, fighters: [{class: fighter, level: 4}, {class: barbarian, level: 4}, {class: bard, level: 4, spells: [Vicious Mockery, Healing Word, Hideous Laughter]}]}
  - {name: Foes, fighters: [{use: tyrannosaurus rex}]}
