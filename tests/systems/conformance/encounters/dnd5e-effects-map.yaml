# Forms, summons, zones, auras, swallowing, control and counterspells, on a map.
system: dnd5e
round_limit: 4
map:
  grid: |
    1..#...2
    1.~....2
    ....=...
    ..._....
sides:
  - name: Party
    players: true
    fighters:
      - name: Druid
        level: 3
        hp: 16
        forms: [{name: Bear, size: large, hp: 9, attacks: [{name: Claw, to_hit: 5, damage: 2d4}]}]
        actions: [{name: Shift, time: bonus_action, uses: 2, becomes: [Bear, own]}]
        spellcasting:
          ability: wis
          spells:
            - {name: Pack, level: 2, range: 30, concentration: true,
               summons: {count: 1d2, fighter: {name: Hound, hp: 4, attacks: [{name: Nip, damage: 1d4}]}}}
            - {name: Briars, level: 1, range: 60, area: 10 ft radius, concentration: true, save: dex,
               half: true, damage: 1d6, again: {time: bonus_action},
               zone: {strikes: [casting, entering, turn_start], difficult: true}}
            - &hush {name: Hush, level: 1, time: reaction_to_spell, range: 60, counters: true}
      - name: Knight
        level: 3
        hp: 18
        weapons: [mace]
        actions:
          - {name: Banner, time: always, grants: protector, aura: {radius: 10, save_dice: 2}}
          - {name: Cheer, time: bonus_action, range: 30, uses: 1, spare_die: 1d6}
          - {name: Smite, time: on_hit, uses: 1, damage: 1d8 radiant}
  - name: Mire
    fighters:
      - name: Toad
        size: large
        hp: 22
        attacks:
          - name: Gulp
            to_hit: 8
            damage: 1d4
            holds: 1
            on_hit: {grants: swallowed, conditions: [blinded, restrained], each_turn: 1d4 acid,
                     each_turn_at: source_start, regurgitates: {damage: 4, dc: 15}}
      - name: Witch
        level: 3
        hp: 12
        spellcasting:
          ability: cha
          dc: 15
          spells:
            - {name: Thrall, level: 2, range: 60, concentration: true, save: wis, grants: controlled,
               rounds: 2, save_when_hurt: true}
            - {name: Murk, level: 1, range: 60, area: 10 ft radius, zone: {obscures: darkness, rounds: 2}}
            - {name: Muddle, level: 1, range: 60, save: wis, grants: confused, save_ends: true}
            - {name: Blink out, level: 1, time: bonus_action, teleports: 10}
            - *hush
