// The school's explanations, and its closed months, as they lie in its folder.
import path from 'node:path';
import { z } from 'zod';
import { countedBalance } from '@/shared/bridge/audit';
import type { Closing } from '@/shared/domain/books/closing';
import type { Explanation } from '@/shared/domain/books/findings';
import { MONTHS } from '@/shared/domain/dates';
import { BOOKS_FOLDER, readRecord, writeRecord } from '../papers/archive/records';
import type { SchoolFolder } from '../papers/archive/school-folder';

const [text, instant, amount] = [z.string(), z.iso.datetime(), z.int().nullable()];

const explanationsRecord = z.object({
  explanations: z.array(
    z.object({ key: text, question: text, text, at: instant }) satisfies z.ZodType<Explanation>,
  ),
});

const closing = z.object({
  closedAt: instant,
  counted: z.array(countedBalance),
  note: text,
  openFindings: z.int(),
  balances: z.array(z.object({ source: text, closing: z.int() })),
  spendings: z.array(z.object({ key: text, name: text, total: amount })),
  papers: z.array(z.object({ holder: text, name: text, file: text, hash: text })),
  unpaid: z.array(z.object({ name: text, seller: text.nullable(), total: amount })),
  reopened: z.object({ at: instant, reason: text }).optional(),
}) satisfies z.ZodType<Closing>;
const closingsRecord = z.object({ closings: z.array(closing) });

/** One file serves every year, since a payment at the turn of the year is asked about in both. */
const explanationsFile = ({ folder }: SchoolFolder): string => path.join(folder, 'penjelasan.json');

function closingsFile({ folder }: SchoolFolder, month: string): string {
  const [year = '', number = ''] = month.split('-');
  return path.join(folder, BOOKS_FOLDER, year, `${number} ${MONTHS[Number(number) - 1]}`, 'tutup.json');
}

export async function readExplanations(school: SchoolFolder): Promise<Explanation[]> {
  return (await readRecord(explanationsFile(school), explanationsRecord))?.explanations ?? [];
}

export function explain(
  school: SchoolFolder,
  keys: string[],
  answer: Omit<Explanation, 'key'>,
): Promise<void> {
  return school.inTurn(async () => {
    const others = (await readExplanations(school)).filter(({ key }) => !keys.includes(key));
    await school.begin();
    await writeRecord(explanationsFile(school), {
      explanations: answer.text === '' ? others : [...others, ...keys.map((key) => ({ key, ...answer }))],
    });
  });
}

export async function readClosings(school: SchoolFolder, month: string): Promise<Closing[]> {
  return (await readRecord(closingsFile(school, month), closingsRecord))?.closings ?? [];
}

export function changeClosings(
  school: SchoolFolder,
  month: string,
  change: (closings: Closing[]) => Closing[],
): Promise<void> {
  return school.inTurn(async () => {
    const closings = change(await readClosings(school, month));
    await school.begin();
    await writeRecord(closingsFile(school, month), { closings });
  });
}
