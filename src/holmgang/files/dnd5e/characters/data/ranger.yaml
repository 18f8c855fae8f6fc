subclass: [Hunter]
hit_die: 10
scores: [dex, wis, con, str, int, cha]
saves: [str, dex]
skills: [perception, stealth, athletics]
armour: [light]
martial: true
weapons: [longbow, {name: shortsword, count: 2}]
small_weapons: [shortbow, {name: shortsword, count: 2}]

casting:
  ability: wis
  slots: half
  known: {2: 2, 3: 3, 5: 4, 7: 5, 9: 6, 11: 7, 13: 8, 15: 9, 17: 10, 19: 11}
  spells: [Hunter's Mark, Cure Wounds, Spike Growth, Conjure Animals, Lesser Restoration, Stoneskin,
           Longstrider, Freedom of Movement, Protection From Energy, Barkskin, Fog Cloud]

features:
  - {name: Favored Enemy, quiet: true}
  - {name: Natural Explorer, quiet: true}
  - name: Fighting Style
    level: 2
    pick: fighting_style
    styles: [Archery, Defense, Dueling, Two-Weapon Fighting]
  - {name: Spellcasting, level: 2, given: true}
  - {name: Ranger Archetype, level: 3, given: true}
  - {name: Primeval Awareness, level: 3, quiet: true}
  - {name: Extra Attack, level: 5, attacks: 2}
  - {name: Land's Stride, level: 8, always: {grants: sure_footing}, ignored: saves against plants,
     simplified: magical ground does not slow it either}
  - {name: Hide in Plain Sight, level: 10, ignored: true}
  - {name: Vanish, level: 14, always: {grants: bonus_hide}}
  - {name: Feral Senses, level: 18, ignored: true}
  - {name: Foe Slayer, level: 20, ignored: true}

  - name: Hunter's Prey
    level: 3
    sub: true
    pick: hunter
    options:
      - {name: Colossus Slayer, trait: true}
      - {name: Giant Killer, ignored: true}
      - {name: Horde Breaker, ignored: true}
  - name: Defensive Tactics
    level: 7
    sub: true
    pick: hunter
    options:
      - {name: Steel Will, always: {steady_against: frightened}}
      - {name: Escape the Horde, ignored: true}
      - {name: Multiattack Defense, ignored: true}
  - name: Multiattack
    level: 11
    sub: true
    pick: hunter
    options:
      - {name: Volley, trait: true,
         simplified: with its first ranged weapon}
      - {name: Whirlwind Attack, trait: true,
         simplified: with its first melee weapon}
  - name: Superior Hunter's Defense
    level: 15
    sub: true
    pick: hunter
    options:
      - {name: Evasion, trait: true}
      - {name: Uncanny Dodge, actions: {time: reaction_to_hit, halves: true}}
      - {name: Stand Against the Tide, ignored: true}
