// The brawl in dnd-combat-simulator. Prints CPU-seconds and the share of fights that A wins.
const dnd = require("dnd-combat-simulator");

const [size, fights] = process.argv.slice(2).map(Number);
const combat = new dnd.Combat();
for (const side of ["A", "B"]) {
  const party = new dnd.Party();
  for (let n = 0; n < size; n++) party.addMember(new dnd.Combatant(side + n, 15, 13, 1, 5, 12, 1, 3));
  combat.addParty(party, side);
}

function play(count) {
  let wins = 0;
  for (let n = 0; n < count; n++) {
    if (combat.runFight(() => {})[0].party_id === "A") wins++;
    combat.reset();
  }
  return wins;
}

play(10000); // Lets the JIT warm up.
const before = process.cpuUsage();
const wins = play(fights);
const used = process.cpuUsage(before);
console.log(JSON.stringify([(used.user + used.system) / 1e6, wins / fights, null]));
