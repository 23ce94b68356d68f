import { useState } from 'react';
import { collect, invoke } from '@/renderer/lib/bridge';
import { postponeRefresh } from '@/renderer/lib/query-client';
import { useActiveId } from '@/renderer/lib/session';
import { withConsent } from '@/renderer/ui/send-write';
import { showError, toast } from '@/renderer/ui/toast';
import { useTask, type TaskRunner } from '@/renderer/ui/use-task';
import { partsOf } from '@/shared/bridge/parts';
import { MAX_IMPORT_ROWS, type ImportPreview } from '@/shared/bridge/product-import';
import { formatNumber } from '@/shared/domain/money';
import type { ProductKey } from '@/shared/sheets/product-columns';
import type { Table } from '@/shared/sheets/table';

interface Request {
  table: Table<ProductKey>;
  source: string;
  replacePhotos: boolean;
}

export interface Shown extends Request, ImportPreview {
  hasRun: boolean;
}

export interface ProductImport {
  shown: Shown | null;
  task: TaskRunner;
  preview: (request: Request, reuse?: boolean) => Promise<void>;
  chooseFolder: (request: Request) => Promise<void>;
  run: () => Promise<void>;
  /** Also sends the rows whose outcome is unknown. */
  resend: () => Promise<unknown>;
  reset: () => void;
}

export function useProductImport(): ProductImport {
  const accountId = useActiveId();
  const task = useTask();
  const [shown, setShown] = useState<Shown | null>(null);

  async function preview({ table, source, replacePhotos }: Request, reuse = false): Promise<void> {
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
          reuse,
        });
        return planned && { ...planned, rows: await collect(planned.rows) };
      });
      if (plan !== null) setShown({ table, source, replacePhotos, ...plan, hasRun: false });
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

  return { shown, task, preview, chooseFolder, run, resend, reset: () => setShown(null) };
}
