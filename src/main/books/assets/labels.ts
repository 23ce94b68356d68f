import type { MadeDocument } from '@/shared/bridge/papers';
import { ASSET_LIMITS, formatRegisterNo, labelCode } from '@/shared/domain/books/asset-register';
import { formatNumber } from '@/shared/domain/money';
import type { PaperName } from '@/shared/domain/paper';
import { markedName } from '@/shared/domain/text';
import { failureError } from '@/shared/results';
import type { Caller } from '../../accounts/accounts';
import { readRegister } from '../../papers/archive/asset-files';
import { readStationery } from '../../papers/archive/stationery-record';
import type { PaperServices } from '../../papers/opener';
import type { Task } from '../../tasks/tasks';

interface AskedLabels {
  school?: string;
  size: PaperName;
  of: { id: string; numbers?: number[] }[];
}

export async function makeLabels(
  { archive, documents, runJob }: PaperServices,
  caller: Caller,
  { size, of, ...scope }: AskedLabels,
  task: Task,
): Promise<MadeDocument> {
  const school = await archive.chosen(caller, scope.school);
  const [{ name, npsn }, { letterhead }, { mark }] = [
    await school.school(),
    await readStationery(school),
    school,
  ];
  const labels = (await readRegister(school)).assets.flatMap((asset) => {
    const asked = of.find(({ id }) => id === asset.id);
    return asset.units
      .filter(({ no, writeOff }) => asked && !writeOff && (asked.numbers?.includes(no) ?? true))
      .map(({ no, room }) => ({
        name: asset.name,
        code: asset.code,
        registerNo: formatRegisterNo(no),
        year: asset.date.slice(0, 4),
        origin: asset.origin,
        room,
        qr: [mark, labelCode(npsn, no)].filter(Boolean).join('-'),
      }));
  });
  if (labels.length === 0) throw failureError('rejected', 'Barang yang sudah dihapuskan tidak diberi label.');
  if (labels.length > ASSET_LIMITS.labels)
    throw failureError(
      'rejected',
      `Yang dipilih ${formatNumber(labels.length)} unit. Sekali cetak paling banyak ${formatNumber(ASSET_LIMITS.labels)} label.`,
    );
  task.report({ label: 'Membuat label', done: 0, total: 1 });
  const sheet = {
    schoolName: letterhead.name ?? name,
    labels,
    size,
    mark,
    createdAt: school.clock().toISOString(),
  };
  const { bytes, pages } = await runJob('assetLabels', sheet, task);
  const fileName = `${markedName('Label Aset', mark)}.pdf`;
  const handle = documents.remember(caller.id, fileName, () => Promise.resolve(bytes));
  return { handle, fileName, pages, gaps: [] };
}
