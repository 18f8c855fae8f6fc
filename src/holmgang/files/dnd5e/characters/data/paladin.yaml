subclass: [Oath of Devotion]
hit_die: 10
scores: [str, cha, con, wis, dex, int]
saves: [wis, cha]
skills: [athletics, medicine]
armour: [light, medium, heavy]
shield: true
martial: true
weapons: [longsword, {name: javelin, count: 4}]

casting:
  ability: cha
  slots: half
  spells: [Bless, Shield of Faith, Cure Wounds, Aid, Revivify, Banishment, Divine Favor, Command,
           Magic Weapon, Death Ward, Branding Smite, Heroism]

features:
  - {name: Divine Sense, ignored: true}
  - name: Lay on Hands
    pool: {name: Lay on Hands, uses: 5*$level}
    actions:
      - {shares: Lay on Hands, range: touch, heal_from_pool: true, never: [undead, construct]}
      - {option: Cure, shares: Lay on Hands, spends: 5, range: touch, cures: [poisoned, disease],
         cures_one: true, never: [undead, construct]}
  - name: Fighting Style
    level: 2
    pick: fighting_style
    styles: [Defense, Dueling, Great Weapon Fighting, Protection]
  - {name: Spellcasting, level: 2, given: true}
  - name: Divine Smite
    level: 2
    actions: {time: on_hit, with_attack: melee, slot: 1, magical: true, damage: 2d8 radiant,
              upcast: {damage: 1d8 radiant, most: 3},
              also: {damage: 1d8 radiant, only: [undead, fiend]}}
  - {name: Divine Health, level: 3, always: {immune_to: disease}}
  - {name: Sacred Oath, level: 3, given: true}
  - {name: Channel Divinity, level: 3, pool: {name: Channel Divinity, uses: 1, per: short_rest}}
  - {name: Extra Attack, level: 5, attacks: 2}
  - name: Aura of Protection
    level: 6
    always: {aura: {radius: {6: 10, 18: 30}, save_dice: $cha_or_1}}
  - name: Aura of Courage
    level: 10
    always: {aura: {radius: {10: 10, 18: 30}, immune_to: frightened}}
  - {name: Improved Divine Smite, level: 11, always: {extra_damage: 1d8 radiant, extra_on: melee}}
  - {name: Cleansing Touch, level: 14, ignored: true}
  - {name: Aura improvements, level: 18, given: true}

  - name: Oath Spells
    level: 3
    sub: true
    prepared: [Protection from Evil and Good, Sanctuary, Lesser Restoration, Zone of Truth,
               Beacon of Hope, Dispel Magic, Freedom of Movement, Guardian of Faith, Commune,
               Flame Strike]
  - name: Sacred Weapon
    simplified: "for all its attacks, and with no light"
    level: 3
    sub: true
    actions: {shares: Channel Divinity, attack_dice: $cha_or_1, grants: magic_weapons,
              rounds: 1 minute, ended_by: passing_out}
  - name: Turn the Unholy
    level: 3
    sub: true
    actions: {shares: Channel Divinity, area: 30 ft radius, foes_only: true, only: [fiend, undead],
              save: wis, dc: $dc_cha, tags: turning, grants: [must_flee, no_reactions],
              rounds: 1 minute, ended_by: damage}
  - name: Aura of Devotion
    level: 7
    sub: true
    always: {aura: {radius: {7: 10, 18: 30}, immune_to: charmed}}
  - name: Purity of Spirit
    level: 15
    sub: true
    always: {wards_from: [aberration, celestial, elemental, fey, fiend, undead]}
  - name: Holy Nimbus
    level: 20
    sub: true
    actions: {uses: 1, area: 30 ft radius, foes_only: true, damage: 10 radiant,
              zone: {rounds: 1 minute, strikes: turn_start, follows: true}}
    ignored: its light, and saves against the spells of fiends and undead
