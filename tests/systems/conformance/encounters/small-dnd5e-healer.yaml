# Someone can go down, be healed, and go down again.
system: dnd5e
round_limit: 12
sides:
  - name: Party
    players: true
    fighters:
      - {name: Shield-bearer, hp: 4, ac: 12, initiative: 40, attacks: [{name: Club, to_hit: 3, damage: 2}]}
      - name: Healer
        hp: 6
        initiative: -40
        attacks: [{name: Staff, to_hit: 2, damage: 1d2}]
        actions: [{name: Mend, heal: 2, range: touch, time: bonus_action, uses: 1}]
  - name: Brute
    fighters:
      - {name: Brute, hp: 7, ac: 12, attacks: [{name: Fist, to_hit: 4, damage: 1d2+2}]}
