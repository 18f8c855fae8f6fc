# The fighting styles, which several classes choose from.

options:
  - {name: Archery, trait: true}
  - {name: Defense, ac: 1, unless: [no_armour]}
  - {name: Dueling, trait: true}
  - {name: Great Weapon Fighting, trait: true}
  - {name: Protection, always: {grants: protector}, unless: [no_shield]}
  - {name: Two-Weapon Fighting, trait: true}

# What a character carries if the file names its style or pact, but no weapons.
weapons:
  Archery: [longbow, rapier]
  Dueling: [longsword, {name: javelin, count: 4}]
  Great Weapon Fighting: [greatsword, {name: javelin, count: 4}]
  Two-Weapon Fighting: [{name: shortsword, count: 2}, longbow]
  Pact of the Blade: [rapier]
