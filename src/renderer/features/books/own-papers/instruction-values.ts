// A Standing Instruction as it is typed.
import type { FormErrors } from '@mantine/form';
import type { Bill, OwnPaper } from '@/shared/bridge/own-papers';
import { accountDigits, PAYEE_LIMITS, type Payee } from '@/shared/domain/books/payees';
import type { Day } from '@/shared/domain/dates';
import { formatRupiah, MAX_RUPIAH, parseRupiah, sum, type Rupiah } from '@/shared/domain/money';

export interface TransferValues extends Payee {
  id: string;
  /** Null for a row that the user added. */
  bill: Bill | null;
  isTicked: boolean;
  amount: string;
  purpose: string;
}

export interface InstructionValues {
  number: string;
  date: Day | null;
  from: { bank: string; branch: string; account: string };
  rows: TransferValues[];
}

export function rowOf(bill: Bill | null): TransferValues {
  const { name = '', bank = '', account = '', purpose = '', isDue = true } = bill ?? {};
  const amount = String(bill?.amount ?? '');
  return { id: crypto.randomUUID(), bill, isTicked: isDue, name, bank, account, amount, purpose };
}

export function amountOf({ amount }: TransferValues): Rupiah {
  const parsed = parseRupiah(amount);
  return parsed.ok ? parsed.amount : 0;
}

export const totalOf = (rows: readonly TransferValues[]): Rupiah =>
  sum(rows.filter(({ isTicked }) => isTicked).map(amountOf));

const filled = (text: string, problem: string): string | null => (text.trim() === '' ? problem : null);
const anAccount = (text: string): string | null => (accountDigits(text) ? null : 'Isi 5 sampai 30 angka.');

function tickProblem(rows: readonly TransferValues[]): string | null {
  const count = rows.filter(({ isTicked }) => isTicked).length;
  if (count === 0) return 'Centang atau tambahkan sedikitnya satu transfer.';
  if (count > PAYEE_LIMITS.transfers)
    return `Satu surat memuat paling banyak ${PAYEE_LIMITS.transfers} transfer.`;
  return totalOf(rows) > MAX_RUPIAH ? `Jumlahnya paling besar ${formatRupiah(MAX_RUPIAH)}.` : null;
}

export function problemsIn({ number, date, from, rows }: InstructionValues): FormErrors {
  const problems: FormErrors = {
    number: filled(number, 'Isi nomor surat.'),
    date: date === null ? 'Isi tanggal surat.' : null,
    'from.bank': filled(from.bank, 'Isi nama bank.'),
    'from.account': anAccount(from.account),
    ticks: tickProblem(rows),
  };
  for (const [index, row] of rows.entries()) {
    if (!row.isTicked) continue;
    const parsed = parseRupiah(row.amount);
    problems[`rows.${index}.name`] = filled(row.name, 'Isi nama penerima.');
    problems[`rows.${index}.bank`] = filled(row.bank, 'Isi nama bank.');
    problems[`rows.${index}.account`] = anAccount(row.account);
    problems[`rows.${index}.purpose`] = filled(row.purpose, 'Isi keperluannya.');
    if (amountOf(row) === 0)
      problems[`rows.${index}.amount`] = parsed.ok ? 'Harus lebih dari 0.' : parsed.message;
  }
  return problems;
}

/** For values that have no problems. */
export function instructionOf({ number, date, from, rows }: InstructionValues): OwnPaper {
  return {
    kind: 'instruction',
    number,
    date: date ?? '',
    from: { ...from, account: accountDigits(from.account) ?? '' },
    transfers: rows
      .filter(({ isTicked }) => isTicked)
      .map((row) => ({
        key: row.bill?.key ?? null,
        name: row.name,
        bank: row.bank,
        account: accountDigits(row.account) ?? '',
        amount: amountOf(row),
        purpose: row.purpose,
      })),
  };
}
