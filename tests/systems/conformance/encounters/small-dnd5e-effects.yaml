# A form, a summons, an aura and a zone, with few enough states to solve.
system: dnd5e
round_limit: 3
sides:
  - name: Party
    players: true
    fighters:
      - name: Druid
        hp: 4
        initiative: 40
        attacks: [{name: Staff, to_hit: 2, damage: 1}]
        forms: [{name: Wolf, hp: 3, attacks: [{name: Bite, to_hit: 5, damage: 3}]}]
        actions:
          - {name: Shift, time: bonus_action, uses: 1, becomes: Wolf}
          - {name: Call, time: before_the_fight, summons: {fighter: {name: Hound, hp: 2, attacks: [{name: Nip, damage: 2}]}}}
          - {name: Banner, time: always, aura: {radius: 10, ac: 1}}
  - name: Mire
    fighters:
      - name: Witch
        hp: 9
        attacks: [{name: Claw, to_hit: 4, damage: 2}]
        actions:
          - {name: Fumes, range: 30, area: 10 ft radius, uses: 1, concentration: true, save: con, dc: 13,
             damage: 2, zone: {strikes: turn_start}}
