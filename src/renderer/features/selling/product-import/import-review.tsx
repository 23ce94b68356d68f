import { Button, Checkbox, Chip, Group, Paper, Text } from '@mantine/core';
import { IconFolderOpen } from '@tabler/icons-react';
import { useMemo, useState, type ReactNode } from 'react';
import { ButtonLink, Caption } from '@/renderer/ui/presets';
import { showError } from '@/renderer/ui/toast';
import { formatNumber } from '@/shared/domain/money';
import type { SkippedRow } from '@/shared/sheets/table';
import { ExportButton } from '../../papers/exports/export-button';
import { ImportRows, stateOf, STATES, type RowState } from './import-rows';
import classes from './import-rows.module.css';
import type { ProductImport, Shown } from './use-product-import';

/** What needs attention comes first. */
const ORDER: RowState[] = ['refused', 'unknown', 'wrong', 'skipped', 'changed', 'new', 'done', 'unchanged'];
const NAMED_SKIPS = 12;

interface ReviewProps {
  shown: Shown;
  flow: ProductImport;
}

function PhotoOptions({ shown, flow }: ReviewProps): ReactNode {
  const { folder, photos, replacePhotos } = shown;
  return (
    <Group gap="sm">
      <Button
        variant="default"
        leftSection={<IconFolderOpen size={18} />}
        onClick={() => void flow.chooseFolder(shown)}
      >
        {folder === null ? 'Pilih folder foto' : 'Ganti folder foto'}
      </Button>
      <Text c="dimmed" mr="auto">
        {folder === null
          ? `${formatNumber(photos.named)} baris menyebut nama foto.`
          : `Foto diambil dari folder ${folder}.`}
      </Text>
      {(photos.kept > 0 || replacePhotos) && (
        <Checkbox
          label="Ganti juga foto produk yang sudah punya foto"
          checked={replacePhotos}
          onChange={() => void flow.preview({ ...shown, replacePhotos: !replacePhotos }, true)}
        />
      )}
    </Group>
  );
}

function skippedText(skipped: SkippedRow[]): string {
  return [...Map.groupBy(skipped, ({ reason }) => reason)]
    .map(([reason, rows]) => {
      const named = rows.slice(0, NAMED_SKIPS).map(({ number }) => number);
      const more =
        rows.length > NAMED_SKIPS ? `, dan ${formatNumber(rows.length - NAMED_SKIPS)} lainnya` : '';
      return `baris ${named.join(', ')}${more} (${reason})`;
    })
    .join('; ');
}

function summaryOf(hasRun: boolean, count: (...states: RowState[]) => number): string {
  const wrong =
    count('wrong') > 0
      ? ` ${formatNumber(count('wrong'))} baris yang salah dilewati; perbaiki, lalu impor lagi.`
      : '';
  if (!hasRun)
    return (count('new', 'changed') > 0 ? 'Belum ada yang dikirim.' : 'Tidak ada yang berubah.') + wrong;
  const left = count('refused', 'unknown', 'skipped');
  return `${formatNumber(count('done'))} produk tersimpan${left > 0 ? `, ${formatNumber(left)} belum` : ''}.${wrong}`;
}

/** The preview, and after the run its report. */
export function ImportReview({ shown, flow }: ReviewProps): ReactNode {
  const { rows, hasRun, table } = shown;
  const skipped = [...table.skipped, ...shown.skipped].sort((a, b) => a.number - b.number);
  const groups = useMemo(() => Map.groupBy(rows, stateOf), [rows]);
  const [picked, setPicked] = useState<string | null>(null);
  const present = ORDER.filter((state) => groups.has(state));
  const state = present.find((other) => other === picked) ?? present[0] ?? 'new';
  const count = (...states: RowState[]): number =>
    states.reduce((total, one) => total + (groups.get(one)?.length ?? 0), 0);
  const due = count('new', 'changed', 'refused', 'unknown', 'skipped');

  return (
    <>
      {!hasRun && shown.photos.named > 0 && <PhotoOptions shown={shown} flow={flow} />}
      <Group gap={6} role="radiogroup" aria-label="Tampilkan baris">
        <Chip.Group value={state} onChange={setPicked}>
          {present.map((value) => (
            <Chip key={value} name="hasil" value={value} radius="md" variant="outline">
              {STATES[value]} ({formatNumber(count(value))})
            </Chip>
          ))}
        </Chip.Group>
      </Group>
      <Paper withBorder className={classes.frame}>
        <ImportRows key={state} rows={groups.get(state) ?? rows} />
      </Paper>
      {skipped.length > 0 && <Caption>Bukan produk, jadi tidak dibaca: {skippedText(skipped)}.</Caption>}
      <Group gap="xs" justify="flex-end">
        <Text role="status" flex={1} miw={260}>
          {summaryOf(hasRun, count)}
        </Text>
        <Button variant="default" onClick={flow.reset}>
          Pilih berkas lain
        </Button>
        <ExportButton what={{ kind: 'importReport' }} label="Simpan laporan" />
        {count('unknown') > 0 && (
          <Button variant="default" onClick={() => void flow.resend().catch(showError)}>
            Kirim ulang yang belum pasti
          </Button>
        )}
        {due > 0 ? (
          <Button onClick={() => void flow.run()}>
            {hasRun ? 'Coba lagi' : 'Impor'} {formatNumber(due)} produk
          </Button>
        ) : (
          <ButtonLink to="/produk-saya">Selesai</ButtonLink>
        )}
      </Group>
    </>
  );
}
