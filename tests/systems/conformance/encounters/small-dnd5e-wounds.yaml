# Rules that look at someone's hit points.
system: dnd5e
round_limit: 4
tactics: plain
sides:
  - name: Hunter
    fighters:
      - name: Shark
        hp: 7
        traits: [Blood Frenzy, Undead Fortitude]
        attacks: [{name: Bite, to_hit: 2, damage: 1d3}]
  - name: Vermin
    fighters:
      - name: Swarm
        hp: 6
        initiative: 30
        traits: [{name: Regeneration, amount: 1}]
        attacks: [{name: Bites, to_hit: 2, damage: 1d4, hurt_damage: 1d2}]
