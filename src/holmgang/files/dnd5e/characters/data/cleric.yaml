subclass: [Life Domain]
hit_die: 8
scores: [wis, str, con, dex, cha, int]
then: [con]
saves: [wis, cha]
skills: [medicine, insight]
armour: [light, medium, heavy]
shield: true
weapons: [mace]

casting:
  ability: wis
  slots: full
  cantrips: {1: 3, 4: 4, 10: 5}
  spells: [Sacred Flame, Spare the Dying, Healing Word, Guiding Bolt, Bless, Spiritual Weapon,
           Spirit Guardians, Cure Wounds, Mass Healing Word, Hold Person, Flame Strike, Banishment,
           Heal, Mass Heal, Holy Aura, Fire Storm, Harm, Blade Barrier, Shield of Faith,
           Inflict Wounds, Aid, Dispel Magic, Insect Plague, Blindness/Deafness, Command,
           Greater Restoration, Freedom of Movement, Prayer of Healing, Sanctuary, Bane,
           Protection from Evil and Good]

features:
  - {name: Spellcasting, given: true}
  - {name: Divine Domain, given: true}
  - name: Channel Divinity
    level: 2
    pool: {name: Channel Divinity, uses: {2: 1, 6: 2, 18: 3}, per: short_rest}
  - name: Turn Undead
    level: 2
    actions: {shares: Channel Divinity, area: 30 ft radius, foes_only: true, only: undead,
              save: wis, dc: $dc_wis, tags: turning, grants: [must_flee, no_reactions],
              rounds: 1 minute, ended_by: damage}
  - name: Destroy Undead
    level: 5
    amends:
      Turn Undead: {also: {kills: true, cr_at_most: {5: 1/2, 8: 1, 11: 2, 14: 3, 17: 4}}}
  - {name: Divine Intervention, level: 10, ignored: true}

  - name: Domain Spells
    sub: true
    prepared: [Bless, Cure Wounds, Lesser Restoration, Spiritual Weapon, Beacon of Hope, Revivify,
               Death Ward, Guardian of Faith, Mass Cure Wounds, Raise Dead]
  - {name: Bonus Proficiency, sub: true, given: true}
  - {name: Disciple of Life, sub: true, trait: true}
  - name: Preserve Life
    simplified: "shared out in the order picked, among ten at most"
    level: 2
    sub: true
    actions: {shares: Channel Divinity, range: 30, targets: 10, heal: 5*$level, divided: true,
              up_to_half: true, never: [undead, construct]}
  - {name: Blessed Healer, level: 6, sub: true, trait: true}
  - {name: Divine Strike, level: 8, sub: true, trait: {damage: {8: 1d8 radiant, 14: 2d8 radiant}}}
  - {name: Supreme Healing, level: 17, sub: true, trait: true}
