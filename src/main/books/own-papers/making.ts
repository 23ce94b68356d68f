import path from 'node:path';
import type { OwnPaper } from '@/shared/bridge/own-papers';
import type { MadeDocument } from '@/shared/bridge/papers';
import { isSameName, spendingKey, withPayees, type Instruction } from '@/shared/domain/books/payees';
import { periodName } from '@/shared/domain/books/periods';
import { itemLister } from '@/shared/domain/books/spent-items';
import { vouchersIn } from '@/shared/domain/books/vouchers';
import { formatDate } from '@/shared/domain/dates';
import { formatRupiah, sum } from '@/shared/domain/money';
import type { PaperName } from '@/shared/domain/paper';
import { failureError } from '@/shared/results';
import type { Papers } from '../../papers/papers';
import { periodReport } from '../../papers/reports';
import { shortName, writeWhole } from '../../storage/disk';
import type { Task } from '../../tasks/tasks';
import { isPaidToOperator } from './bills';
import { instructionPaper, paymentPaper, planningPaper } from './contents';
import { readRemembered, remember } from './record';
import { listed, spendingsOf, type Asker } from './spendings';

const INSTRUCTIONS_FOLDER = 'Standing Instruction';

type Services = Pick<Papers, 'issuing' | 'papers' | 'spj'>;
type Asked<Kind extends OwnPaper['kind']> = Extract<OwnPaper, { kind: Kind }>;

interface Making extends Asker {
  size: PaperName;
  task: Task;
}

async function forSpendings(
  { issuing, spj }: Services,
  making: Making,
  what: Asked<'payment' | 'planning'>,
): Promise<MadeDocument> {
  const { caller, scope, school, size, task } = making;
  const { view, spendings } = await spendingsOf(spj, making, what.of);
  const keys = new Set(what.keys);
  const chosen = spendings.filter((spending) => keys.has(spendingKey(spending)));
  if (new Set(chosen.map(spendingKey)).size < keys.size)
    throw failureError(
      'not-found',
      'Buku kas atau belanjanya baru saja berubah. Periksa daftarnya, lalu coba lagi.',
    );
  const remembered = await readRemembered(school);
  const reports = await school.reports.ofYear(view.year);
  const [names, itemsOf] = [new Map(Object.entries(reports.names)), itemLister(reports.plans)];
  const { letterhead } = await issuing.stationery(caller, scope, `${view.year}-12`);
  const papers = chosen.map((spending) => {
    const about = listed(spending, remembered);
    if (what.kind === 'payment' && (about.total ?? 0) <= 0)
      throw failureError(
        'rejected',
        `Jumlah ${about.reference} tidak diketahui atau nol. Hapus centangnya, lalu coba lagi.`,
      );
    const described = { spending, about, letterhead, names };
    const paper =
      what.kind === 'payment'
        ? paymentPaper(described, itemsOf(spending))
        : planningPaper(described, itemsOf(spending), what);
    return { ...paper, month: about.date?.slice(0, 7) ?? `${view.year}-12`, reference: about.reference };
  });
  const subject =
    'year' in what.of && papers.length > 1
      ? periodName(what.of)
      : papers.map(({ reference }) => reference).join(', ');
  const made = await issuing.issue(
    caller,
    scope,
    { title: `${papers[0]?.title} ${subject}`, size, papers },
    task,
  );
  if (what.kind === 'planning') await remember(school, () => ({ terms: what.terms }));
  return made;
}

const isSameLetter = (one: Instruction, other: Instruction): boolean =>
  isSameName(one.number, other.number) && one.date.slice(0, 4) === other.date.slice(0, 4);

/** A letter that is made again under its number, for any of the same payments, is a correction and replaces it. */
function checkNumber(instructions: readonly Instruction[], letter: Instruction): void {
  const earlier = instructions.find((each) => isSameLetter(each, letter));
  if (!earlier || earlier.keys.some((key) => letter.keys.includes(key))) return;
  throw failureError(
    'invalid',
    `Nomor ${earlier.number} sudah dipakai surat tanggal ${formatDate(earlier.date)}, sebesar ${formatRupiah(earlier.total)}. Pakai nomor lain.`,
  );
}

async function instruction(
  { issuing, papers, spj }: Services,
  { caller, scope, school, size, task }: Making,
  what: Asked<'instruction'>,
): Promise<MadeDocument> {
  const { number, date, from, transfers } = what;
  const keys = transfers.map(({ key, name }) => key ?? `${date} ${name.toLowerCase()}`);
  const letter = { number, date, keys, total: sum(transfers.map(({ amount }) => amount)) };
  checkNumber((await readRemembered(school)).instructions, letter);
  const [year, month] = [date.slice(0, 4), date.slice(0, 7)];
  const { letterhead } = await issuing.stationery(caller, scope, month);
  const paper = { ...instructionPaper(what, letterhead), month };
  const made = await issuing.issue(
    caller,
    scope,
    { title: `${paper.title} ${number}`, size, papers: [paper] },
    task,
  );
  task.signal.throwIfAborted();

  const view = await spj.known(caller, { ...scope, year: Number(year) });
  const direct = new Set(
    [...view.files, ...vouchersIn(view)].filter((each) => !isPaidToOperator(each)).map(spendingKey),
  );
  const payees = transfers.filter(({ key }) => key === null || direct.has(key));
  await remember(school, (record) => {
    // Another PC may have taken the number meanwhile.
    checkNumber(record.instructions, letter);
    return {
      from,
      payees: withPayees(record.payees, payees),
      paidTo: {
        ...record.paidTo,
        ...Object.fromEntries(payees.flatMap(({ key, name }) => (key ? [[key, name]] : []))),
      },
      instructions: [...record.instructions.filter((each) => !isSameLetter(each, letter)), letter],
    };
  });
  // Nothing else says what a numbered letter held.
  const { bytes } = await papers.documents.content(caller.id, made.handle ?? '');
  const file = path.join(
    school.folder,
    INSTRUCTIONS_FOLDER,
    year,
    `${shortName(path.parse(made.fileName).name, 90)}.pdf`,
  );
  await school.inTurn(() => writeWhole(file, bytes));
  return made;
}

export async function makeOwnPaper(
  services: Services,
  making: Making,
  what: OwnPaper,
): Promise<MadeDocument> {
  if (what.kind === 'instruction') return instruction(services, making, what);
  if (what.kind !== 'report') return forSpendings(services, making, what);
  const { caller, scope, size, task } = making;
  const paper = await periodReport(services, caller, { ...what, ...scope });
  return services.issuing.issue(
    caller,
    scope,
    { title: `${paper.title} ${paper.subtitle}`, size, papers: [paper] },
    task,
  );
}
