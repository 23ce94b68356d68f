import type { Content } from 'pdfmake/interfaces';
import { linesToWriteOn, partyColumns, signatureBlock, type Signature } from './blocks';
import { heading, oneLine, paragraph } from './page';
import { factList, type Fact } from './tables';

export interface LetterParty {
  facts: readonly Fact[];
  signer: Omit<Signature, 'role'>;
}

export interface CancellationLetter {
  date: string;
  city: string;
  /** Which order this is, and whether it was received and paid. */
  facts: readonly Fact[];
  merchant: LetterParty;
  school: LetterParty;
  /** The order's lines and their total. */
  bill: readonly Content[];
  /** Without one, there are lines to write it on. */
  reason: string | null;
}

export function cancellationLetter({
  date,
  city,
  facts,
  merchant,
  school,
  bill,
  reason,
}: CancellationLetter): Content[] {
  const closing = [
    heading('Alasan pembatalan'),
    reason ? oneLine(reason) : linesToWriteOn(3),
    paragraph(
      'Dengan menandatangani surat ini, kedua pihak sepakat membatalkan pesanan tersebut, memohon agar pesanan ditutup di SIPLah, dan bertanggung jawab atas kebenaran keterangan di atas.',
    ),
  ];
  return [
    factList([['Tanggal', date], ...facts]),
    partyColumns([
      { role: 'Pihak Pertama (penyedia)', facts: merchant.facts },
      { role: 'Pihak Kedua (sekolah)', facts: school.facts },
    ]),
    heading('Pesanan yang dibatalkan'),
    ...bill,
    signatureBlock(closing, `${city}, ${date}`, [
      { ...merchant.signer, role: 'Pihak Pertama' },
      { ...school.signer, role: 'Pihak Kedua', stamped: true },
    ]),
  ];
}
