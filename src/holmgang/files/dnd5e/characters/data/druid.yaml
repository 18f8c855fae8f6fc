subclass: [Circle of the Land]
hit_die: 8
scores: [wis, con, dex, int, cha, str]
saves: [int, wis]
skills: [perception, medicine]
armour: [light]
shield: true
weapons: [quarterstaff]

casting:
  ability: wis
  slots: full
  cantrips: {1: 2, 4: 3, 10: 4}
  spells: [Produce Flame, Shillelagh, Poison Spray, Healing Word, Entangle, Call Lightning,
           Conjure Animals, Moonbeam, Thunderwave, Faerie Fire, Wall of Fire, Mass Cure Wounds, Heal,
           Sunbeam, Fire Storm, Sunburst, Foresight, Cure Wounds, Flaming Sphere, Blight,
           Insect Plague, Heat Metal, Dispel Magic, Ice Storm, Hold Person, Lesser Restoration,
           Barkskin, Confusion, Stoneskin, Greater Restoration]

features:
  - {name: Druidic, languages: Druidic}
  - {name: Spellcasting, given: true}
  - name: Wild Shape
    simplified: a shape ends with the fight
    level: 2
    beasts: {2: [Wolf], 4: [Black Bear], 8: [Brown Bear, Giant Eagle]}
    actions:
      - {becomes: beasts, uses: {2: 2, 20: null}, per: {2: short_rest, 20: null}}
      - {name: Leave Wild Shape, time: bonus_action, becomes: own}
  - {name: Druid Circle, level: 2, given: true}
  - {name: Timeless Body, level: 18, quiet: true}
  - {name: Beast Spells, level: 18, casts: true}
  - {name: Archdruid, level: 20, given: true, ignored: casting unnoticed}

  - {name: Bonus Cantrip, level: 2, sub: true, cantrips: 1}
  - {name: Natural Recovery, level: 2, sub: true, trait: {amount: $half_level},
     simplified: what is left is kept for a later rest}
  - name: Circle Spells
    level: 2
    sub: true
    pick: land
    options:
      - name: Arctic
        prepared: [Hold Person, Spike Growth, Sleet Storm, Slow, Freedom of Movement, Ice Storm,
                   Commune With Nature, Cone of Cold]
      - name: Coast
        prepared: [Mirror Image, Misty Step, Water Breathing, Water Walk, Control Water,
                   Freedom of Movement, Conjure Elemental, Scrying]
      - name: Desert
        prepared: [Blur, Silence, Create Food and Water, Protection From Energy, Blight,
                   Hallucinatory Terrain, Insect Plague, Wall of Stone]
      - name: Forest
        prepared: [Barkskin, Spider Climb, Call Lightning, Plant Growth, Divination,
                   Freedom of Movement, Commune With Nature, Tree Stride]
      - name: Grassland
        prepared: [Invisibility, Pass Without Trace, Daylight, Haste, Divination,
                   Freedom of Movement, Dream, Insect Plague]
      - name: Mountain
        prepared: [Spider Climb, Spike Growth, Lightning Bolt, Meld Into Stone, Stone Shape,
                   Stoneskin, Passwall, Wall of Stone]
      - name: Swamp
        prepared: [Acid Arrow, Darkness, Water Walk, Stinking Cloud, Freedom of Movement,
                   Locate Creature, Insect Plague, Scrying]
  - {name: Land's Stride, level: 6, sub: true, always: {grants: sure_footing},
     ignored: saves against plants,
     simplified: magical ground does not slow it either}
  - {name: Nature's Ward, level: 10, sub: true, immunities: [poison, poisoned],
     always: {immune_to: disease}, ignored: against elementals and fey}
  - {name: Nature's Sanctuary, level: 14, sub: true, ignored: true}
