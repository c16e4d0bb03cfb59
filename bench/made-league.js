// A made-up league with absences, substitutes and a schedule, as the three CSV files of its folder.
const TEAMS =
  `Pin Pals,Split Ends,Gutter Gang,Spare Parts,Lane Changers,Turkey Club,Below Average,Alley Cats,
Three Finger Circus,The Rolling Pins,Kingpins,Lucky Strikes,Frame Work,Oil Slicks,Brooklyn Bound,Foul Play,
Double Trouble,Hook & Ladder,Pocket Change,Dead Wood,Tenth Framers,Sleepers,Big Four,Señor Strike`.split(
    /,\s*/,
  );
const FIRST = 'Ann Bo Cy Dee Eli Fay Gus Hana Ivo José Kofi Lena Mary-Jo Nia Omar Pia Zoë'.split(
  ' ',
);
const LAST =
  "Lee Diaz Park Okafor Novak Rossi Walsh Sato Berger Muñoz O'Neil Haddad Lindqvist".split(' ');

export function madeLeague({ teams, size, weeks, seed = 7 }) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const bowlers = Array.from({ length: teams * size + 3 }, (_, at) => ({
    name: `${FIRST[at % FIRST.length]} ${LAST[at % LAST.length]}`,
    team: at < teams * size ? TEAMS[Math.floor(at / size)] : '',
    skill: 120 + Math.floor(random() * 85),
  }));
  const game = ({ skill }) =>
    Math.min(300, Math.round(skill + (random() + random() + random() - 1.5) * 50));
  const scores = ['Week,Date,Lane,Team,Bowler,Game 1,Game 2,Game 3'];
  for (let week = 1; week <= weeks + 1; week++) {
    const date = new Date(Date.UTC(2026, 8, 1 + 7 * week)).toISOString().slice(0, 10);
    const substitutes = bowlers.slice(-3);
    // One team keeps its lane and the others go round.
    const circle = Array.from({ length: teams }, (_, at) =>
      at === 0 ? 0 : 1 + ((at + week) % (teams - 1)),
    );
    for (let lane = 1; lane <= teams; lane++) {
      const team = TEAMS[circle[lane % 2 ? lane >> 1 : teams - lane / 2]];
      const lead = `${week},${date},${lane},${team}`;
      if (week > weeks) scores.push(`${lead},,,,`);
      for (const regular of week > weeks ? [] : bowlers.filter((one) => one.team === team)) {
        const chance = random();
        const bowler = (chance < 0.03 && substitutes.pop()) || regular;
        scores.push(
          `${lead},${bowler.name},${[1, 2, 3].map(() => (chance > 0.95 ? 'a' : game(bowler)))}`,
        );
      }
    }
  }
  const entering = ({ skill }) => (random() < 0.1 ? '' : skill - 8 + Math.floor(random() * 12));
  return {
    'rules.csv': 'Setting,Value\nname,Tuesday Mixed\nhandicap,90% of 220\n',
    'roster.csv': `Bowler,Team,Entering\n${bowlers.map((one) => `${one.name},${one.team},${entering(one)}\n`).join('')}`,
    'scores.csv': `${scores.join('\n')}\n`,
  };
}
