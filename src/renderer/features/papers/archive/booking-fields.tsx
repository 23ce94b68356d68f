import { Table, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { DataTable } from '@/renderer/ui/data-table';
import { Section } from '@/renderer/ui/layout';
import { MAX_ACCOUNT_CODE, MAX_ACTIVITY, type Codes } from '@/shared/domain/books/cash-book';
import { MAX_REMARK, namedOrder, REMARKS, type OrderFile, type Remarks } from '@/shared/domain/books/spj';
import { SavedField } from './saved-field';

const LONGEST = { activity: MAX_ACTIVITY, accountCode: MAX_ACCOUNT_CODE };

interface CodeFieldProps extends TextInputProps {
  file: OrderFile;
  code: keyof Codes;
  /** Without it, the field is the whole order's. */
  line?: string;
}

function CodeField({ file, code, line, ...props }: CodeFieldProps): ReactNode {
  return (
    <SavedField
      maxLength={LONGEST[code]}
      saved={(line === undefined ? file : file.lineCodes?.[line])?.[code] ?? ''}
      placeholder="Ikuti pemetaan RKAS"
      onSave={(scope, typed) =>
        invoke('exports.setBooking', {
          ...scope,
          ...namedOrder(file.order),
          line,
          booking: { [code]: typed },
        })
      }
      {...props}
    />
  );
}

/** Where the cash book files an order. */
export function BookingFields({ file }: { file: OrderFile }): ReactNode {
  return (
    <>
      <CodeField
        file={file}
        code="activity"
        label="Kegiatan"
        description="Untuk rekap Excel. Isi bila belum dipetakan, atau berbeda."
      />
      <CodeField file={file} code="accountCode" label="Kode rekening" />
    </>
  );
}

/** Lets one line of several go to another activity or account than it was mapped to. */
export function LineCodes({ file }: { file: OrderFile }): ReactNode {
  const lines = [...new Map(file.order.lines?.map((line) => [line.text, line])).values()];
  if (lines.length < 2 || file.receipt) return null;
  return (
    <Section title="Kode tiap barang">
      <DataTable
        verticalSpacing={3}
        head={[
          { title: 'Barang', pl: 0 },
          { title: 'Kode kegiatan', w: 150 },
          { title: 'Rekening', w: 190, pr: 0 },
        ]}
      >
        {lines.map(({ text, activity, account }) => (
          <Table.Tr key={text}>
            <Table.Td pl={0}>{text}</Table.Td>
            <Table.Td>
              <CodeField
                size="xs"
                file={file}
                line={text}
                code="activity"
                aria-label={`Kegiatan untuk ${text}`}
                placeholder={file.activity || (activity ?? '')}
              />
            </Table.Td>
            <Table.Td pr={0}>
              <CodeField
                size="xs"
                file={file}
                line={text}
                code="accountCode"
                aria-label={`Rekening untuk ${text}`}
                placeholder={file.accountCode || (account ?? '')}
              />
            </Table.Td>
          </Table.Tr>
        ))}
      </DataTable>
    </Section>
  );
}

export function RemarkFields({ file: { order, remarks = {} } }: { file: OrderFile }): ReactNode {
  const shown = (Object.keys(REMARKS) as (keyof Remarks)[]).filter(
    (name) => name in remarks || (name === 'choice' && order.isCompared),
  );
  return shown.map((name) => (
    <SavedField
      key={name}
      label={REMARKS[name]}
      description="Ikut dijilid dalam bundel."
      maxLength={MAX_REMARK}
      title={remarks[name]}
      saved={remarks[name] ?? ''}
      onSave={(scope, typed) =>
        invoke('archive.setRemarks', { ...scope, ...namedOrder(order), remarks: { [name]: typed } })
      }
    />
  ));
}
