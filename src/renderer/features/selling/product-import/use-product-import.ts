import { useState } from 'react';
import { collect, invoke } from '@/renderer/lib/bridge';
import { postponeRefresh } from '@/renderer/lib/query-client';
import { useActiveId, useServer } from '@/renderer/lib/session';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { withConsent } from '@/renderer/ui/send-write';
import { showError, toast } from '@/renderer/ui/toast';
import { useTask, type TaskRunner } from '@/renderer/ui/use-task';
import { partsOf } from '@/shared/bridge/parts';
import {
  MAX_IMPORT_ROWS,
  NO_CHOICES,
  type ImportChoices,
  type ImportPreview,
} from '@/shared/bridge/product-import';
import { formatNumber } from '@/shared/domain/money';
import { isCostHeading, saysWithTax, type ProductKey } from '@/shared/sheets/product-columns';
import type { Table } from '@/shared/sheets/table';
import { recall, remember, sheetKey } from './import-memory';

interface Request {
  table: Table<ProductKey>;
  source: string;
  /** What this kind of sheet is remembered by. */
  sheet: string;
  /** Whether it is known if the prices include tax. With `none` the question does not arise. */
  tax: 'none' | 'unsaid' | 'said';
  /** The prices may well include tax, so the user is asked at once. */
  asksAboutTax: boolean;
  replacePhotos: boolean;
  choices: ImportChoices;
}

export interface Shown extends Request, ImportPreview {
  hasRun: boolean;
}

export interface ProductImport {
  shown: Shown | null;
  task: TaskRunner;
  open: (table: Table<ProductKey>, source: string, headings: string[]) => Promise<void>;
  /** Previews with these choices, and remembers them. */
  settle: (request: Request, choices: ImportChoices) => Promise<void>;
  preview: (request: Request, reuse?: boolean) => Promise<void>;
  chooseFolder: (request: Request) => Promise<void>;
  run: () => Promise<void>;
  /** Also sends the rows whose outcome is unknown. */
  resend: () => Promise<unknown>;
  reset: () => void;
}

function askAboutCost(heading: string): Promise<boolean> {
  return askToConfirm({
    title: 'Jual dengan harga beli?',
    message: `Kolom "${heading}" tampaknya berisi harga beli, tetapi dipilih sebagai harga yang dibayar sekolah.`,
    cancelLabel: 'Pilih kolom lain',
    confirmLabel: 'Ini harga jual',
    danger: true,
  });
}

export function useProductImport(): ProductImport {
  const accountId = useActiveId();
  const { taxPercent } = useServer();
  const task = useTask();
  const [shown, setShown] = useState<Shown | null>(null);

  async function open(table: Table<ProductKey>, source: string, headings: string[]): Promise<void> {
    const position = table.rows[0]?.positions.price;
    const heading = headings[position ?? -1] ?? '';
    if (isCostHeading(heading) && !(await askAboutCost(heading))) return;
    const { pricesWithTax, ...defaults } = await recall(accountId);
    const sheet = sheetKey(headings);
    const isMoot = position === undefined || taxPercent === 0 || saysWithTax(heading) === false;
    const withTax = isMoot ? false : (pricesWithTax[sheet] ?? saysWithTax(heading));
    const tax = isMoot ? 'none' : withTax === null ? 'unsaid' : 'said';
    const choices = { ...NO_CHOICES, ...defaults, pricesWithTax: withTax ?? false };
    // A sheet that only gained a column must not silently put every price up by the tax.
    const isOwnSheet =
      table.rows[0]?.positions.cost !== undefined || Object.values(pricesWithTax).includes(true);
    const asksAboutTax = tax === 'unsaid' && isOwnSheet;
    await preview({ table, source, sheet, tax, asksAboutTax, choices, replacePhotos: false });
  }

  async function settle(request: Request, choices: ImportChoices): Promise<void> {
    await remember(accountId, request.sheet, choices).catch(showError);
    await preview({ ...request, choices, tax: request.tax === 'none' ? 'none' : 'said' }, true);
  }

  async function preview(request: Request, reuse = false): Promise<void> {
    const { table, replacePhotos, choices } = request;
    const { rows } = table;
    if (rows.length > MAX_IMPORT_ROWS) {
      toast.error(`Sekali impor paling banyak ${formatNumber(MAX_IMPORT_ROWS)} produk. Bagi berkasnya.`);
    } else if (!rows.some(({ positions }) => 'id' in positions || 'sku' in positions)) {
      toast.error('Tentukan dulu kolom SKU atau ID Produk. Produk dikenali dari salah satunya.');
    } else {
      const plan = await task.run(async (taskId) => {
        let from = 0;
        for (const part of partsOf(rows)) {
          await invoke('productImport.addRows', { accountId, from, rows: part });
          from += part.length;
        }
        const planned = await invoke('productImport.preview', {
          accountId,
          taskId,
          rowCount: rows.length,
          replacePhotos,
          choices,
          reuse,
        });
        return planned && { ...planned, rows: await collect(planned.rows) };
      });
      if (plan !== null) setShown({ ...request, ...plan, hasRun: false });
    }
  }

  async function chooseFolder(request: Request): Promise<void> {
    if (await invoke('productImport.chooseFolder', { accountId }).catch(showError))
      await preview(request, true);
  }

  async function run(resend = false): Promise<void> {
    const refresh = postponeRefresh();
    // The results come once, at the end, so the list is not drawn again for each row.
    const rows = await task.run(async (taskId) => {
      await invoke('productImport.run', { accountId, taskId, resend }).catch(showError);
      return collect(await invoke('productImport.results', { accountId }));
    });
    refresh();
    if (rows) setShown((before) => before && { ...before, rows, hasRun: true });
  }

  const resend = (): Promise<unknown> =>
    withConsent(async (consent) => {
      const answer = await invoke('productImport.checkResend', { accountId, consent });
      if (!answer.question) await run(consent === 'resend');
      return answer;
    });

  return { shown, task, open, settle, preview, chooseFolder, run, resend, reset: () => setShown(null) };
}
