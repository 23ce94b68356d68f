import type { WebContents } from 'electron';
import type { Printer, PrintJob } from '@/shared/bridge/papers';
import { SHEET_SIZES } from '@/shared/domain/paper';
import { FailureError } from '@/shared/results';

/** A driver can leave the call unanswered for good. */
const LIST_TIMEOUT_MS = 15_000;
const PRINT_TIMEOUT_MS = 300_000;
const MICRONS_PER_MM = 1000;

const printFailure = (message: string): FailureError =>
  new FailureError({ kind: 'file', title: 'Pencetakan gagal', message });

function within<Value>(limitMs: number, work: Promise<Value>): Promise<Value> {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(
      () => reject(printFailure('Printer tidak menjawab. Periksa antreannya sebelum mencetak lagi.')),
      limitMs,
    );
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

export async function listPrinters(page: WebContents): Promise<Printer[]> {
  const printers = await within(LIST_TIMEOUT_MS, page.getPrintersAsync());
  return printers.map(({ name, displayName }) => ({ name, label: displayName || name }));
}

/** Answers false when the user cancels the system's dialog. */
export function printPage(page: WebContents, job: PrintJob): Promise<boolean> {
  const { printer, paper, copies, isTwoSided = false, asksSystem = false } = job;
  if (printer === '' && !asksSystem) throw printFailure('Pilih printer dahulu.');
  const { width, height } = SHEET_SIZES[paper];
  const options = {
    silent: !asksSystem,
    ...(printer !== '' && { deviceName: printer }),
    copies,
    collate: true,
    duplexMode: isTwoSided ? 'longEdge' : 'simplex',
    margins: { marginType: 'none' },
    pageSize: paper === 'A4' ? paper : { width: width * MICRONS_PER_MM, height: height * MICRONS_PER_MM },
  } as const;
  const refusal = `${asksSystem ? 'Printer' : printer} menolak cetakan ini. Pastikan printer menyala dan tersambung.`;
  return within(
    PRINT_TIMEOUT_MS,
    new Promise((resolve, reject) => {
      page.print(options, (success, reason) => {
        if (success || (asksSystem && /cancel/i.test(reason))) resolve(success);
        else reject(printFailure(refusal));
      });
    }),
  );
}
