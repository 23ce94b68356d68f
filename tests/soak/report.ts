import { ALL_FAULTS } from './faults';
import type { SoakResult } from './soak';
import { count, type Tally } from './tally';

const sum = (tally: Tally): number => Object.values(tally).reduce((total, each) => total + each, 0);
const row = (name: string, ...cells: (number | string)[]): string =>
  name.padEnd(46) + cells.map((cell) => String(cell).padStart(8)).join('');
const section = (title: string, tally: Tally): string[] => [
  '',
  row(title, sum(tally)),
  ...Object.keys(tally)
    .sort()
    .map((name) => row(`  ${name}`, tally[name]!)),
];

/** Why the run fails. One that met too few faults proves nothing, and fails too. */
export function problemsOf({ lost, doubled, refusedButPresent, faults }: SoakResult): string[] {
  return [
    ...Object.entries({
      Lost: lost,
      Doubled: doubled,
      'Told refused but present': refusedButPresent,
    }).flatMap(([what, entries]) =>
      entries.map(({ operation, trace }) => `${what}: ${operation} ${JSON.stringify(trace)}`),
    ),
    ...ALL_FAULTS.filter((fault) => !faults.writes[fault]).map(
      (fault) => `No write met the fault "${fault}".`,
    ),
  ];
}

export function reportOf(result: SoakResult): string {
  const { ledger, faults } = result;
  const operations: Tally = {};
  for (const { operation } of ledger) count(operations, operation);
  return [
    `${ledger.length} writes on ${result.orders} orders in ${Math.round(result.seconds)} s`,
    ...section('Writes', operations),
    '',
    row('Requests by fault', 'writes', 'reads'),
    ...['none', ...ALL_FAULTS].map((fault) =>
      row(`  ${fault}`, faults.writes[fault] ?? 0, faults.reads[fault] ?? 0),
    ),
    ...section('Kills', result.kills),
    ...section('Outcomes of attempts', result.outcomes),
    '',
    row('BAST saved again, replacing itself', result.bastsSavedAgain),
    row('Told refused but present', result.refusedButPresent.length),
    row('Lost', result.lost.length),
    row('Doubled', result.doubled.length),
  ].join('\n');
}
