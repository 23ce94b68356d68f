import type { Content } from 'pdfmake/interfaces';
import { CONTENT_WIDTH, heading, MUTED, oneLine, RULE } from './page';
import { factList, type Fact } from './tables';

const GAP = 18;
const SIGNING_HEIGHT = 38;
/** A little more than the Rp10.000 stamp, which is stuck on its side. */
const STAMP = { width: 88, height: 66 };
const NAME_TO_WRITE = `(${'.'.repeat(48)})`;
const DASHED = { dash: { length: 2 } };

export function columnWidth(count: number, within = CONTENT_WIDTH): number {
  return (within - GAP * (count - 1)) / count;
}

export function sideBySide(stacks: readonly Content[][], width = columnWidth(stacks.length)): Content {
  return { columnGap: GAP, columns: stacks.map((stack) => ({ width, stack })) };
}

export interface PartyDetails {
  role: string;
  facts: readonly Fact[];
}

export function partyColumns(parties: readonly PartyDetails[]): Content {
  return sideBySide(
    parties.map(({ role, facts }) => [heading(role), factList(facts, 44, columnWidth(parties.length))]),
  );
}

export interface Signature {
  role: string;
  organisation: string;
  /** Empty when it is to be written by hand. */
  name: string;
  /** Position and id, under the name. */
  details: readonly string[];
  /** Signs across a duty stamp. */
  stamped?: boolean;
}

function stampBox(within: number): Content {
  const label: Content = { text: 'Meterai\nRp10.000', fontSize: 7.5, color: MUTED, marginTop: 22 };
  return {
    margin: [(within - STAMP.width) / 2, 4, 0, 4],
    layout: {
      hLineWidth: () => 0.5,
      vLineWidth: () => 0.5,
      hLineColor: RULE,
      vLineColor: RULE,
      hLineStyle: () => DASHED,
      vLineStyle: () => DASHED,
      paddingLeft: () => 0,
      paddingRight: () => 0,
    },
    table: { widths: [STAMP.width], heights: [STAMP.height], body: [[label]] },
  };
}

export function linesToWriteOn(count: number): Content {
  return {
    marginBottom: 6,
    canvas: Array.from({ length: count }, (_, index) => {
      const y = 20 * (index + 1);
      return { type: 'line', x1: 0, y1: y, x2: CONTENT_WIDTH, y2: y, lineWidth: 0.5, lineColor: RULE };
    }),
  };
}

/** Room to sign in ink. The closing text stays with it, so that signatures never stand alone on a page. */
export function signatureBlock(
  closing: readonly Content[],
  placeAndDate: string,
  signatures: readonly Signature[],
  within = CONTENT_WIDTH,
): Content {
  // A lone signature goes on the right, under the date.
  const width = columnWidth(Math.max(signatures.length, 2), within);
  const marginLeft = signatures.length === 1 ? width + GAP : 0;
  const above = signatures.map(({ role, organisation }): Content[] => [
    role,
    { text: oneLine(organisation), bold: true },
  ]);
  const room = signatures.map(({ stamped }): Content[] => [
    stamped ? stampBox(width) : { text: '', marginTop: SIGNING_HEIGHT },
  ]);
  const below = signatures.map(({ name, details }): Content[] => [
    name ? { text: oneLine(name), bold: true, decoration: 'underline' } : NAME_TO_WRITE,
    ...details.map(oneLine),
  ]);
  return {
    unbreakable: true,
    stack: [
      ...closing,
      { text: placeAndDate, alignment: 'center', margin: [within - width, 8, 0, 4] },
      { alignment: 'center', marginLeft, stack: [above, room, below].map((row) => sideBySide(row, width)) },
    ],
  };
}
