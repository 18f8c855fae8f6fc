# Nearly every monster ability, on open ground.
system: dnd5e
distance: 20
sides:
  - name: Party
    players: true
    fighters:
      - name: Knight
        count: 2
        ac: 16
        hp: 45
        attacks: [{name: Sword, to_hit: 7, damage: 2d6+4 slashing}]
        multiattack: 2
        traits: [Brave, Martial Advantage, Reactive]
        actions: [{name: Parry, time: reaction_to_melee_hit, ac: 2}]
      - name: Mage
        level: 5
        hp: 35
        abilities: {int: 18}
        traits: [Evasion, Assassinate, {name: Sneak Attack, damage: 2d6}]
        spellcasting: {ability: int, spells: [Fireball, Lightning Bolt, Shield, Bless]}
  - name: Horrors
    fighters:
      - name: Wyrm
        size: large
        speed: {walk: 30, fly: 60}
        hp: 60
        attacks:
          - name: Bite
            to_hit: 6
            damage: 1d10 piercing
            holds: 1
            on_hit: [{conditions: grappled, escape_dc: 12, each_turn: 1d4 acid}, {drains: true}]
          - {name: Tail, to_hit: 6, damage: 1d6 bludgeoning, hurt_damage: 1d4 bludgeoning}
        traits: [{name: Legendary Resistance, uses: 2}, Fire Absorption, Flyby]
        actions:
          - {name: Flame, area: 30 ft cone, save: dex, dc: 13, half: true, damage: 3d6 fire,
             push: 10, recharge: 5-6, shares: Breath}
          - {name: Torpor, area: 60 ft line, save: con, dc: 13, grants: [slowed, weakened],
             rounds: 2, save_ends: true, recharge: 5-6, shares: Breath}
          - {name: Fear, area: 60 ft radius, foes_only: true, save: wis, dc: 12, rounds: 10,
             conditions: frightened, save_ends: true, immune_after: true, before_attacks: true}
          - {name: Lash, time: legendary, makes_attack: Tail}
          - {name: Detect, time: legendary, searches: true}
          - {name: Wings, time: legendary, costs: 2, area: 10 ft radius, save: dex, dc: 12,
             damage: 1d6 bludgeoning, conditions: prone, moves: half}
          - {name: Tremor, time: lair, range: 60, area: 10 ft cube, save: dex, dc: 10, damage: 1d4}
      - name: Mephit
        count: 2
        hp: 6
        traits: [Undead Fortitude, Reckless, Blood Frenzy, Rampage]
        actions:
          - {name: Burst, time: on_death, area: 10 ft radius, save: dex, dc: 11, damage: 2d6 fire}
          - {name: Heat, time: when_struck, damage: 1d4 fire}
          - {name: Embers, time: each_turn, area: 5 ft radius, damage: 1 fire}
      - name: Troll
        hp: 20
        attacks: [{name: Sting, to_hit: 5, damage: 1d6, on_hit: {damage: 1d6 poison, spares: true}}]
        traits:
          - {name: Regeneration, amount: 5, unless: fire, lingers: true}
          - {name: Relentless, amount: 7}
        actions:
          - {name: Stench, time: aura, range: 5, save: con, dc: 10, conditions: poisoned,
             until: start_of_target_turn, immune_after: true, foes_only: true}
          - {name: Stare, time: aura, gaze: true, range: 30, save: con, dc: 8, foes_only: true,
             conditions: restrained, save_ends: true, worsens_to: petrified}
      - name: Lion
        hp: 20
        speed: 50
        traits: [Aggressive, Sure-Footed]
        attacks:
          - name: Claw
            to_hit: 5
            damage: 1d6 slashing
            on_hit: {name: Pounce, after_moving: 10, save: str, dc: 14, conditions: prone,
                     bonus_attack: Bite}
          - {name: Bite, to_hit: 5, damage: 1d8 piercing, against: prone, largest: medium}
        actions: [{name: Reel, time: bonus_action, range: 30, push: -15, uses: 1}]
