import { Button, Group, Paper, Radio, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { DataTable } from '@/renderer/ui/data-table';
import { usePagedRows } from '@/renderer/ui/pager';
import { Caption, Notice } from '@/renderer/ui/presets';
import type { ImportChoices } from '@/shared/bridge/product-import';
import { formatNumber } from '@/shared/domain/money';
import classes from './import-rows.module.css';
import type { ProductImport, Shown } from './use-product-import';

const PER_PAGE = 25;

/** Comes before the preview, while a cell conflicts with the shop or holds a doubtful price. */
export function ImportQuestions({ shown, flow }: { shown: Shown; flow: ProductImport }): ReactNode {
  const questions = shown.rows.flatMap((row) =>
    (row.questions ?? []).map((question) => ({ ...question, row })),
  );
  const [answers, setAnswers] = useState(shown.choices.answers);
  const { rows, pager } = usePagedRows(questions, PER_PAGE);
  const open = questions.filter(({ id }) => !answers[id]);
  const answer = (asked: { id: string }[], value: ImportChoices['answers'][string]): void =>
    setAnswers({ ...answers, ...Object.fromEntries(asked.map(({ id }) => [id, value])) });

  return (
    <>
      <Notice color="orange">
        {formatNumber(questions.length)} sel perlu Anda pilih dahulu. Belum ada yang dikirim.
      </Notice>
      <Paper withBorder px="xs" className={classes.frame}>
        <div className={classes.scroller}>
          <DataTable stickyHeader head={['Produk', 'Yang ditanyakan', { title: 'Yang dipakai', w: 260 }]}>
            {rows.map(({ id, row, cell, column, message, inFile, inShop }) => (
              <Table.Tr key={id}>
                <Table.Td className="wrap-anywhere">
                  {row.name}
                  <Caption>{row.sku}</Caption>
                </Table.Td>
                <Table.Td>
                  <Text fw={600}>{`${column} (${cell})`}</Text>
                  {message}
                </Table.Td>
                <Table.Td className="wrap-anywhere">
                  <Radio.Group
                    aria-label={`${column} ${row.name}`}
                    value={answers[id] ?? null}
                    onChange={(value) => answer([{ id }], value === 'file' ? 'file' : 'shop')}
                  >
                    <Radio value="shop" label={inShop === null ? 'Lewati baris ini' : `Di toko: ${inShop}`} />
                    <Radio mt={6} value="file" label={`Di berkas: ${inFile}`} />
                  </Radio.Group>
                </Table.Td>
              </Table.Tr>
            ))}
          </DataTable>
        </div>
      </Paper>
      {pager}
      <Group gap="xs" justify="flex-end">
        <Text role="status" flex={1}>
          {open.length > 0 ? `${formatNumber(open.length)} belum dipilih.` : 'Semua sudah dipilih.'}
        </Text>
        <Button variant="default" onClick={flow.reset}>
          Pilih berkas lain
        </Button>
        <Button variant="default" disabled={open.length === 0} onClick={() => answer(open, 'shop')}>
          Sisanya ikut toko
        </Button>
        <Button variant="default" disabled={open.length === 0} onClick={() => answer(open, 'file')}>
          Sisanya ikut berkas
        </Button>
        <Button
          disabled={open.length > 0}
          onClick={() => void flow.preview({ ...shown, choices: { ...shown.choices, answers } }, true)}
        >
          Lihat pratinjau
        </Button>
      </Group>
    </>
  );
}
