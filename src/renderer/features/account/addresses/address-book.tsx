import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useRead } from '@/renderer/lib/use-read';
import { Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { RowActions } from '@/renderer/ui/row-actions';
import { Caption } from '@/renderer/ui/presets';
import { useWrite } from '@/renderer/ui/use-write';
import type { Address } from '@/shared/api/shapes/address';
import { AddressDialog } from './address-dialog';

export function AddressRow({
  address: { label, name, phone, line, isMainAddress },
  children,
}: {
  address: Address;
  children: ReactNode;
}): ReactNode {
  return (
    <Group component="article" justify="space-between" wrap="nowrap">
      <div>
        <Group gap="xs">
          <Text fw={600}>{label}</Text>
          {isMainAddress && <Badge>Alamat Utama</Badge>}
        </Group>
        <Text>{[name, phone].filter(Boolean).join(' · ')}</Text>
        <Caption>{line}</Caption>
      </div>
      {children}
    </Group>
  );
}

export function AddressBook(): ReactNode {
  const addresses = useRead('addresses.list', {});
  const remove = useWrite('addresses.remove', { success: 'Alamat dihapus' });
  const [editing, setEditing] = useState<{ address: Address | null } | null>(null);
  const add = addresses.isSuccess && (
    <Button variant="default" size="xs" onClick={() => setEditing({ address: null })}>
      Tambah Alamat
    </Button>
  );
  return (
    <Section title="Buku alamat" aside={add}>
      <Loaded query={addresses} height={100}>
        {(rows) => (
          <Stack gap="sm">
            {rows.length === 0 && <Text c="dimmed">Belum ada, jadi pesanan dikirim ke alamat sekolah.</Text>}
            {rows.map((address) => (
              <AddressRow key={address.id} address={address}>
                <RowActions
                  name={address.label ?? 'alamat'}
                  consequence="Pesanan yang sudah dibuat tetap dikirim ke alamat ini."
                  onEdit={() => setEditing({ address })}
                  onRemove={() => remove.run({ addressId: address.id })}
                />
              </AddressRow>
            ))}
          </Stack>
        )}
      </Loaded>
      {editing && <AddressDialog row={editing.address} onClose={() => setEditing(null)} />}
    </Section>
  );
}
