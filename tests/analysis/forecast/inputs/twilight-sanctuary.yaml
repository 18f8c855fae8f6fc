system: dnd5e
distance: 30
sides:
  - name: Party
    players: true
    fighters:
      - {class: cleric, level: 4, actions: [{name: Twilight Sanctuary, uses: 1, area: 30 ft radius, allies_only: true, temp_hp: 1d6+4, zone: {rounds: 10, follows: true, strikes: turn_end}}]}
      - {class: fighter, level: 4}
      - {class: rogue, level: 4}
      - {class: wizard, level: 4}
  - name: Foes
    fighters:
      - {use: orc, count: 8}
