subclass: [The Fiend]
hit_die: 8
scores: [cha, dex, con, wis, int, str]
then: [con]
saves: [wis, cha]
skills: [arcana, intimidation]
armour: [light]
martial: true
weapons: [dagger, light crossbow]

casting:
  ability: cha
  slots: pact
  cantrips: {1: 2, 4: 3, 10: 4}
  known: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 11: 11, 13: 12, 15: 13, 17: 14,
          19: 15}
  arcana: {11: [6], 13: [6, 7], 15: [6, 7, 8], 17: [6, 7, 8, 9]}
  spells: [Eldritch Blast, Chill Touch, Poison Spray, Hellish Rebuke, Hold Monster, Banishment,
           Hypnotic Pattern, Hold Person, Counterspell, Shatter, Misty Step, Blight, Mirror Image,
           Dispel Magic, Fear, Vampiric Touch, Protection from Evil and Good, Circle of Death,
           Finger of Death, Dominate Monster, Power Word Stun, Power Word Kill, Foresight]

features:
  - {name: Otherworldly Patron, given: true}
  - {name: Pact Magic, given: true}
  - name: Eldritch Invocations
    level: 2
    pick: invocations
    count: {2: 2, 5: 3, 7: 4, 9: 5, 12: 6, 15: 7, 18: 8}
    options:
      - {name: Agonizing Blast, trait: true}
      - {name: Repelling Blast, trait: true}
      - {name: Devil's Sight, darkvision: 120, always: {grants: sees_in_darkness}}
      - {name: Fiendish Vigor, spells: [{name: False Life, at_will: true, cast_before: true}]}
      - {name: Eldritch Spear, trait: true}
      - {name: Mire the Mind, level: 5, pool: {name: Mire the Mind, uses: 1},
         spells: [{name: Slow, also_spends: {Mire the Mind: 1}}]}
      - {name: Dreadful Word, level: 7, pool: {name: Dreadful Word, uses: 1},
         spells: [{name: Confusion, also_spends: {Dreadful Word: 1}}]}
      - {name: Thief of Five Fates, pool: {name: Thief of Five Fates, uses: 1},
         spells: [{name: Bane, also_spends: {Thief of Five Fates: 1}}]}
      - {name: Armor of Shadows, unarmoured: 13+$dex}
      - {name: Ascendant Step, level: 9, spells: [{name: Levitate, at_will: true}]}
      - {name: Beast Speech, quiet: true}
      - {name: Beguiling Influence, skills: [deception, persuasion]}
      - {name: Bewitching Whispers, level: 7, ignored: true}
      - {name: Book of Ancient Secrets, needs: Pact of the Tome, quiet: true}
      - {name: Chains of Carceri, level: 15, needs: Pact of the Chain, ignored: true}
      - {name: Eldritch Sight, quiet: true}
      - {name: Eyes of the Rune Keeper, quiet: true}
      - {name: Gaze of Two Minds, quiet: true}
      - {name: Lifedrinker, level: 12, needs: Pact of the Blade,
         always: {extra_damage: $cha_or_1 necrotic, extra_on: melee},
         simplified: with any melee weapon}
      - {name: Mask of Many Faces, quiet: true}
      - {name: Master of Myriad Forms, level: 15, spells: [{name: Alter Self, at_will: true}]}
      - {name: Minions of Chaos, level: 9, pool: {name: Minions of Chaos, uses: 1},
         spells: [{name: Conjure Elemental, also_spends: {Minions of Chaos: 1}}]}
      - {name: Misty Visions, spells: [{name: Silent Image, at_will: true}]}
      - {name: One with Shadows, level: 5, ignored: true}
      - {name: Otherworldly Leap, level: 9, spells: [{name: Jump, at_will: true}]}
      - {name: Sculptor of Flesh, level: 7, pool: {name: Sculptor of Flesh, uses: 1},
         spells: [{name: Polymorph, also_spends: {Sculptor of Flesh: 1}}]}
      - {name: Sign of Ill Omen, level: 5, pool: {name: Sign of Ill Omen, uses: 1},
         spells: [{name: Bestow Curse, also_spends: {Sign of Ill Omen: 1}}]}
      - {name: Thirsting Blade, level: 5, needs: Pact of the Blade, attacks: 2}
      - {name: Visions of Distant Realms, level: 15, quiet: true}
      - {name: Voice of the Chain Master, needs: Pact of the Chain, quiet: true}
      - {name: Whispers of the Grave, level: 9, quiet: true}
      - {name: Witch Sight, level: 15, ignored: true}
  - name: Pact Boon
    level: 3
    pick: pact
    options:
      - {name: Pact of the Tome, cantrips: 3}
      - {name: Pact of the Blade, pact_weapon: true}
      - {name: Pact of the Chain, ignored: true}
  - {name: Mystic Arcanum, level: 11, given: true}
  - name: Eldritch Master
    simplified: "only before a fight, and with no slot left"
    level: 20
    actions: {time: before_the_fight, uses: 1, requires: none_left, restores: level 5 slots,
              amount: 4}

  - {name: Expanded Spell List, sub: true,
     expanded: [Fireball, Scorching Ray, Burning Hands, Wall of Fire, Flame Strike]}
  - {name: Dark One's Blessing, sub: true, actions: {time: on_kill, temp_hp: $blessing}}
  - name: Dark One's Own Luck
    level: 6
    sub: true
    actions: {time: on_failed_save, lessens: 1d10, uses: 1, per: short_rest}
    ignored: on checks
  - {name: Fiendish Resilience, level: 10, sub: true, resistances: $resilience}
  - name: Hurl Through Hell
    simplified: the damage comes at once
    level: 14
    sub: true
    actions: {time: on_hit, with_attack: any or spell, uses: 1, hostile: true, grants: banished,
              until: end_of_source_turn, also: {damage: 10d10 psychic, never: fiend}}
