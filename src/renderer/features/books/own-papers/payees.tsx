import { CloseButton, Modal, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { DataTable } from '@/renderer/ui/data-table';
import { DialogButton } from '@/renderer/ui/dialog-button';
import type { Payee } from '@/shared/domain/books/payees';
import { useArchiveChange } from '../../papers/archive/use-archive';

/** One list of suggestions serves every field, of which a year has hundreds. */
export const PAYEE_NAMES = 'payee-names';

export function Payees({ payees }: { payees: readonly Payee[] }): ReactNode {
  const forget = useArchiveChange((scope, name: string) =>
    invoke('ownPapers.forgetPayee', { ...scope, name }),
  );
  const sorted = payees.toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <>
      <datalist id={PAYEE_NAMES}>
        {sorted.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
      <DialogButton label="Daftar penerima">
        {(close) => (
          <Modal opened size="lg" title="Daftar penerima" onClose={close}>
            <Text c="dimmed" mb="xs">
              Nama dan rekening yang Anda ketik pada surat diingat di sini. Rekening terakhir yang dipakai.
            </Text>
            {sorted.length === 0 ? (
              <Text>Belum ada penerima.</Text>
            ) : (
              <DataTable
                head={['Nama', 'Bank', 'Nomor rekening', { w: 40 }]}
                style={{ overflowWrap: 'anywhere' }}
              >
                {sorted.map(({ name, bank, account }) => (
                  <Table.Tr key={name}>
                    <Table.Td>{name}</Table.Td>
                    <Table.Td>{bank}</Table.Td>
                    <Table.Td>{account}</Table.Td>
                    <Table.Td>
                      <CloseButton
                        size="sm"
                        aria-label={`Lupakan ${name}`}
                        onClick={() => forget.mutate(name)}
                      />
                    </Table.Td>
                  </Table.Tr>
                ))}
              </DataTable>
            )}
          </Modal>
        )}
      </DialogButton>
    </>
  );
}
