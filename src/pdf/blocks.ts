import type { Content } from 'pdfmake/interfaces';
import { CONTENT_WIDTH, heading, oneLine } from './page';
import { factList, type Fact } from './tables';

const GAP = 18;

export function columnWidth(count: number): number {
  return (CONTENT_WIDTH - GAP * (count - 1)) / count;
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
  name: string;
  /** Position and id, under the name. */
  details: readonly string[];
}

/** Room to sign in ink. The closing text stays with it, so that signatures never stand alone on a page. */
export function signatureBlock(
  closing: readonly Content[],
  placeAndDate: string,
  signatures: readonly Signature[],
): Content {
  const above = signatures.map(({ role, organisation }): Content[] => [
    role,
    { text: oneLine(organisation), bold: true },
  ]);
  const below = signatures.map(({ name, details }): Content[] => [
    { text: oneLine(name), bold: true, decoration: 'underline', marginTop: 46 },
    ...details.map(oneLine),
  ]);
  return {
    unbreakable: true,
    stack: [
      ...closing,
      { text: placeAndDate, alignment: 'right', margin: [0, 8, 0, 6] },
      { alignment: 'center', stack: [sideBySide(above), sideBySide(below)] },
    ],
  };
}
