# The spells that run, in the form that an encounter file can use for its own.

- {name: Eldritch Blast, range: 120, attack: ranged, damage: 1d10 force, same_target: true,
   upcast: {targets: 1}}
- {name: Fire Bolt, range: 120, attack: ranged, damage: 1d10 fire, upcast: {damage: 1d10 fire}}
- {name: Poison Spray, range: 10, sight: true, save: con, damage: 1d12 poison,
   upcast: {damage: 1d12 poison}}
- {name: Ray of Frost, range: 60, attack: ranged, damage: 1d8 cold,
   speed: -10, until: start_of_source_turn, upcast: {damage: 1d8 cold}}
- {name: Sacred Flame, range: 60, sight: true, save: dex, ignores_cover: true, damage: 1d8 radiant,
   upcast: {damage: 1d8 radiant}}
- {name: Spare the Dying, range: touch, stabilise: true, never: [undead, construct]}
- {name: Vicious Mockery, range: 60, sight: true, hearing: true, save: wis, damage: 1d4 psychic,
   grants: disadvantage, until: end_of_target_turn, ended_by: attacking,
   upcast: {damage: 1d4 psychic}}

- {name: Bane, level: 1, range: 30, sight: true, targets: 3, save: cha, concentration: true,
   attack_dice: -1d4, save_dice: -1d4, rounds: 1 minute, upcast: {targets: 1}}
- {name: Bless, level: 1, range: 30, targets: 3, concentration: true,
   attack_dice: 1d4, save_dice: 1d4, rounds: 1 minute, upcast: {targets: 1}}
- {name: Burning Hands, level: 1, area: 15 ft cone, save: dex, half: true, damage: 3d6 fire,
   upcast: {damage: 1d6 fire}}
- {name: Cure Wounds, level: 1, range: touch, heal: 1d8, adds_modifier: true,
   never: [undead, construct], upcast: {heal: 1d8}}
- {name: False Life, level: 1, range: self, temp_hp: 1d4+4, upcast: {temp_hp: 5}}
- {name: Guiding Bolt, level: 1, range: 120, attack: ranged, damage: 4d6 radiant,
   grants: attacked_with_advantage, until: end_of_source_turn, ended_by: being_attacked,
   upcast: {damage: 1d6 radiant}}
- {name: Healing Word, level: 1, time: bonus_action, range: 60, sight: true, heal: 1d4,
   adds_modifier: true, never: [undead, construct], upcast: {heal: 1d4}}
- {name: Hellish Rebuke, level: 1, time: reaction_to_damage, range: 60, sight: true, save: dex,
   half: true, damage: 2d10 fire, upcast: {damage: 1d10 fire}}
- {name: Inflict Wounds, level: 1, range: touch, attack: melee, damage: 3d10 necrotic,
   upcast: {damage: 1d10 necrotic}}
- {name: Magic Missile, level: 1, range: 120, sight: true, targets: 3, same_target: true,
   damage: 1d4+1 force, upcast: {targets: 1}}
- {name: Shield, level: 1, time: reaction_to_hit, range: self, ac: 5, stops: Magic Missile,
   until: start_of_source_turn}
- {name: Shield of Faith, level: 1, time: bonus_action, range: 60, concentration: true, ac: 2,
   rounds: 10 minutes}

- {name: Hold Person, level: 2, range: 60, sight: true, only: humanoid, save: wis,
   concentration: true, conditions: paralyzed, rounds: 1 minute, save_ends: true,
   upcast: {targets: 1}}
- {name: Invisibility, level: 2, range: touch, concentration: true, conditions: invisible,
   rounds: 1 hour, ended_by: [attacking, casting], upcast: {targets: 1}}
- {name: Prayer of Healing, level: 2, time: 10 minutes, range: 30, sight: true, targets: 6,
   heal: 2d8, adds_modifier: true, never: [undead, construct], upcast: {heal: 1d8}}
- {name: Scorching Ray, level: 2, range: 120, attack: ranged, targets: 3, same_target: true,
   damage: 2d6 fire, upcast: {targets: 1}}

- {name: Fireball, level: 3, range: 150, area: 20 ft radius, save: dex, half: true,
   damage: 8d6 fire, upcast: {damage: 1d6 fire}}
- {name: Lightning Bolt, level: 3, area: 100 ft line, save: dex, half: true,
   damage: 8d6 lightning, upcast: {damage: 1d6 lightning}}

- {name: Cone of Cold, level: 5, area: 60 ft cone, save: con, half: true, damage: 8d8 cold,
   upcast: {damage: 1d8 cold}}
