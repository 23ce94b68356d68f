import { Button, Checkbox, Group, NativeSelect, Radio, SimpleGrid, Stack, Table, Text } from '@mantine/core';
import { useMemo, useState, type ReactNode } from 'react';
import { Caption, Notice, TextList } from '@/renderer/ui/presets';
import { formatNumber } from '@/shared/domain/money';
import { truncate } from '@/shared/domain/text';
import { cellText, columnLetter, unreadNotes, type Sheet } from '@/shared/sheets/cells';
import { chooseSheet, findLayout, headings, type Column, type Positions } from '@/shared/sheets/layout';
import { cellOf, hiddenRowsNotice, type HiddenRows, type Table as SheetTable } from '@/shared/sheets/table';
import { useTable } from './use-table';

const PREVIEW_ROWS = 5;
const SHOWN_DOUBTS = 4;
const OFFERED_HEADER_ROWS = 30;
/** A wall of selects would push the button that goes on out of sight. */
const COLUMNS_AT_FIRST = 10;

export interface TableRequest<Key extends string> {
  /** A constant: the sheet is read again when it changes. */
  columns: readonly Column<Key>[];
  /** Why the table may have been misread, which the user must confirm. A constant too. */
  check?: (table: SheetTable<Key>) => string[];
  /** `source` is the file's name, and `headings` has one for each of the sheet's columns. */
  onTable: (table: SheetTable<Key>, source: string, headings: string[]) => void;
}

interface ColumnPickerProps<Key extends string> extends TableRequest<Key> {
  source: string;
  sheets: Sheet[];
  onBack: () => void;
}

export function ColumnPicker<Key extends string>(props: ColumnPickerProps<Key>): ReactNode {
  const { columns, check, sheets, source, onTable, onBack } = props;
  const [{ index, layout, rivals }, setChoice] = useState(() => chooseSheet(sheets, columns));
  const [showsAll, setShowsAll] = useState(columns.length <= COLUMNS_AT_FIRST);
  const sheet = useMemo(() => sheets[index] ?? { name: '', rows: [] }, [sheets, index]);
  // Each answer holds only for the sheet or the reading that it was given for.
  const [hiddenAnswer, setHiddenAnswer] = useState<{ index: number; choice: HiddenRows } | null>(null);
  const [confirmed, setConfirmed] = useState<SheetTable<Key> | null>(null);
  const hiddenRows = hiddenAnswer?.index === index ? hiddenAnswer.choice : undefined;
  const { table, isWhole } = useTable(sheet, layout, columns, hiddenRows);
  const doubts = useMemo(() => (isWhole && check?.(table)) || [], [check, table, isWhole]);
  const unread = unreadNotes(sheets);
  const titles = headings(sheet, layout);
  const width = sheet.rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const options = Array.from({ length: width }, (_, position) => {
    const hint = [titles[position], cellText(table.rows[0]?.cells[position])].find(Boolean) ?? '';
    return { value: String(position), label: `${columnLetter(position)}: ${truncate(hint, 30)}` };
  });
  const headerOptions = sheet.rows
    .slice(0, Math.max(OFFERED_HEADER_ROWS, layout.firstRow))
    .map((row, at) => ({
      value: String(at + 1),
      label: `Baris ${at + 1}: ${truncate(row.map(cellText).filter(Boolean).join(', '), 40)}`,
    }));
  const assigned = columns.filter(({ key }) => layout.positions[key] !== undefined);
  const missing = columns.filter((column) => column.required && !assigned.includes(column));

  function obstacle(): string | null {
    if (missing.length > 0) return `Pilih dulu kolom ${missing.map(({ label }) => label).join(' dan ')}.`;
    if (!isWhole) return 'Masih membaca baris…';
    if (table.hidden.length > 0 && !hiddenRows) return 'Pilih dulu apakah baris tersembunyi ikut dibaca.';
    if (table.rows.length === 0) return 'Tidak ada baris di bawah judul kolom.';
    return doubts.length > 0 && confirmed !== table ? 'Periksa dulu angka yang meragukan.' : null;
  }

  function assign(key: Key, value: string): void {
    // A column of the sheet has one meaning.
    const others = Object.entries(layout.positions).filter(
      ([other, at]) => other !== key && String(at) !== value,
    );
    const positions = Object.fromEntries(
      value === '' ? others : [...others, [key, Number(value)]],
    ) as Positions<Key>;
    const isSettled = columns.every((column) => !column.required || column.key in positions);
    setChoice({ index, rivals, layout: { ...layout, positions, doubts: isSettled ? [] : layout.doubts } });
  }

  return (
    <Stack gap="sm">
      <Text>
        <b>{source}</b>
        {isWhole && `, ${formatNumber(table.rows.length)} baris`}. Periksa kolomnya, lalu lanjutkan.
      </Text>
      {(layout.doubts.length > 0 || rivals.length > 0) && (
        <Notice color={missing.length > 0 ? 'orange' : 'blue'}>
          {layout.doubts.length > 0 && `${layout.doubts.join(' ')} Tentukan kolomnya di bawah. `}
          {rivals.length > 0 &&
            `Lembar ${rivals.join(', ')} juga berisi tabel. Hanya lembar yang dipilih yang dibaca.`}
        </Notice>
      )}
      {unread.length > 0 && <Notice color="orange">{unread.join(' ')}</Notice>}
      {table.hidden.length > 0 && (
        <Notice color="orange">
          <Radio.Group
            label={hiddenRowsNotice(table)}
            value={hiddenRows ?? null}
            onChange={(choice) => setHiddenAnswer({ index, choice: choice === 'skip' ? 'skip' : 'read' })}
          >
            <Group mt={6}>
              <Radio value="skip" label="Hanya baris yang terlihat" />
              <Radio value="read" label="Semua baris, juga yang tersembunyi" />
            </Group>
          </Radio.Group>
        </Notice>
      )}
      {missing.length === 0 && doubts.length > 0 && (
        <Notice color="orange" title="Ada angka yang meragukan. Periksa pilihan kolom dan berkasnya.">
          <TextList
            mb="xs"
            items={[
              ...doubts.slice(0, SHOWN_DOUBTS),
              doubts.length > SHOWN_DOUBTS && `… dan ${formatNumber(doubts.length - SHOWN_DOUBTS)} lagi.`,
            ]}
          />
          <Checkbox
            label="Sudah saya periksa, pakai seperti yang terbaca"
            checked={confirmed === table}
            onChange={(event) => setConfirmed(event.currentTarget.checked ? table : null)}
          />
        </Notice>
      )}
      <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm" verticalSpacing="xs">
        {sheets.length > 1 && (
          <NativeSelect
            label="Lembar"
            value={String(index)}
            data={sheets.map(({ name, hidden, rows }, at) => ({
              value: String(at),
              disabled: rows.length === 0,
              label: hidden ? `${name} (tersembunyi)` : name,
            }))}
            onChange={({ currentTarget: { selectedIndex } }) =>
              setChoice({
                index: selectedIndex,
                layout: findLayout(sheets[selectedIndex] ?? sheet, columns),
                rivals: [],
              })
            }
          />
        )}
        <NativeSelect
          label="Baris judul kolom"
          value={layout.firstRow === layout.headerRow ? '0' : String(layout.firstRow)}
          data={[{ value: '0', label: 'Tanpa judul kolom' }, ...headerOptions]}
          onChange={({ currentTarget: { selectedIndex: firstRow } }) =>
            setChoice({
              index,
              rivals,
              layout: { ...layout, firstRow, headerRow: Math.max(0, firstRow - 1) },
            })
          }
        />
        {(showsAll ? columns : columns.slice(0, COLUMNS_AT_FIRST)).map(({ key, label, required }) => (
          <NativeSelect
            key={key}
            label={label}
            withAsterisk={required}
            value={String(layout.positions[key] ?? '')}
            data={[{ value: '', label: required ? 'Pilih kolom' : 'Tidak ada' }, ...options]}
            onChange={(event) => assign(key, event.currentTarget.value)}
          />
        ))}
      </SimpleGrid>
      {!showsAll && (
        <Button
          variant="subtle"
          size="compact-sm"
          style={{ alignSelf: 'start' }}
          onClick={() => setShowsAll(true)}
        >
          Atur {columns.length - COLUMNS_AT_FIRST} kolom lainnya
        </Button>
      )}
      {assigned.length > 0 && (
        <div
          role="group"
          aria-label="Contoh isi"
          tabIndex={0}
          style={{ overflowX: 'auto', whiteSpace: 'nowrap' }}
        >
          <Table
            withTableBorder
            data={{
              head: ['Baris', ...assigned.map(({ label }) => label)],
              body: table.rows
                .slice(0, PREVIEW_ROWS)
                .map((row) => [
                  row.number,
                  ...assigned.map(({ key }) => truncate(cellText(cellOf(row, key)), 48)),
                ]),
            }}
          />
        </div>
      )}
      <Group justify="flex-end" gap="xs">
        <Caption role="status">{obstacle()}</Caption>
        <Button variant="default" onClick={onBack}>
          Ganti berkas
        </Button>
        <Button disabled={obstacle() !== null} onClick={() => onTable(table, source, titles)}>
          Lanjutkan
        </Button>
      </Group>
    </Stack>
  );
}
