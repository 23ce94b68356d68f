export interface Figure {
  what: string;
  measured: string;
  baseline?: string;
  ratio?: number;
  /** Without one, the figure is only for information. */
  target?: string;
  isHit?: boolean;
}

export interface Findings {
  figures: Figure[];
  /** Markdown for below the table. */
  details?: string;
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** By nearest rank. */
export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values: number[]) => percentile(values, 0.5);

export const shown = (value: number, unit = 'ms') =>
  `${value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 })} ${unit}`;

export function compared(
  what: string,
  measured: number,
  baseline: number,
  atMost?: number,
  unit = 'ms',
): Figure {
  const ratio = measured / baseline;
  const verdict = atMost !== undefined && { target: `≤ ${atMost}×`, isHit: ratio <= atMost };
  return { what, measured: shown(measured, unit), baseline: shown(baseline, unit), ratio, ...verdict };
}

export function limited(what: string, measured: number, atMost: number): Figure {
  return { what, measured: shown(measured), target: `≤ ${atMost} ms`, isHit: measured <= atMost };
}

/** Measures each side once a round, so that a slow spell of the machine falls on all. Answers each side's results. */
export async function inTurns<Result>(rounds: number, sides: (() => Promise<Result>)[]) {
  const results = sides.map((): Result[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, measure] of sides.entries()) results[index].push(await measure());
  return results;
}

export function table(head: string[], rows: (string | number)[][]) {
  const widths = head.map((_, column) =>
    Math.max(3, ...[head, ...rows].map((row) => String(row[column]).length)),
  );
  const line = (cells) =>
    `| ${cells.map((cell, column) => String(cell).padEnd(widths[column])).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

export function tableOf(figures: Figure[]) {
  return table(
    ['What', 'Measured', 'Baseline', 'Ratio', 'Target', 'Result'],
    figures.map(({ what, measured, baseline = '', ratio, target, isHit }) => [
      what,
      measured,
      baseline,
      ratio === undefined ? '' : `${ratio.toFixed(2)}×`,
      target ?? '',
      target === undefined ? '' : isHit ? 'hit' : '**miss**',
    ]),
  );
}
