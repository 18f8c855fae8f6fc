subclass: [Draconic Bloodline, Draconic]
hit_die: 6
scores: [cha, con, dex, wis, int, str]
saves: [con, cha]
skills: [arcana, persuasion]
weapons: [dagger, light crossbow]

casting:
  ability: cha
  slots: full
  cantrips: {1: 4, 4: 5, 10: 6}
  known: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 10: 11, 11: 12, 13: 13, 15: 14,
          17: 15}
  spells: [Fire Bolt, Ray of Frost, Shocking Grasp, Shield, Fireball, Scorching Ray, Haste,
           Meteor Swarm, Sunburst, Finger of Death, Disintegrate, Chain Lightning, Cone of Cold,
           Hold Monster, Banishment, Burning Hands, Magic Missile, Counterspell, Hold Person,
           Wall of Fire, Misty Step, Greater Invisibility, Shatter, Sleep, Lightning Bolt]

features:
  - {name: Spellcasting, given: true}
  - {name: Sorcerous Origin, given: true}
  - {name: Font of Magic, level: 2, trait: {amount: $level},
     simplified: no slot beyond the usual number}
  - {name: Flexible Casting, level: 2, given: true}
  - name: Metamagic
    simplified: only at a spell's own level or one higher
    level: 3
    pick: metamagic
    count: {3: 2, 10: 3, 17: 4}
    options:
      - {name: Quickened Spell, trait: true}
      - {name: Twinned Spell, trait: true}
      - {name: Heightened Spell, trait: true,
         simplified: "only for one target, and no cantrip"}
      - {name: Careful Spell, trait: true,
         simplified: only where one save avoids the whole spell}
      - {name: Distant Spell, trait: true}
      - {name: Subtle Spell, trait: true,
         simplified: not for a cantrip}
      - {name: Empowered Spell, ignored: true}
      - {name: Extended Spell, ignored: true}
  - name: Sorcerous Restoration
    level: 20
    actions: {time: short_rest, restores: Sorcery points, amount: 4}

  - {name: Dragon Ancestor, sub: true, languages: Draconic}
  - {name: Draconic Resilience, sub: true, hp: $level, unarmoured: 13+$dex}
  - {name: Elemental Affinity, level: 6, sub: true, trait: {by: $element},
     simplified: nothing for rays or darts}
  - {name: Dragon Wings, level: 14, sub: true, flies: true, unless: [armour]}
  - name: Draconic Presence
    level: 18
    sub: true
    actions:
      shares: Sorcery points
      spends: 5
      concentration: true
      area: 60 ft radius
      foes_only: true
      zone: {rounds: 1 minute, strikes: turn_start, follows: true}
      save: wis
      dc: $dc_cha
      immune_once_saved: true
      options: [{name: Fear, conditions: frightened}, {name: Awe, conditions: charmed}]
