import { Anchor, Badge, Button, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import { IconMapPin, IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useBuyer } from '@/renderer/lib/use-buyer';
import { useRead } from '@/renderer/lib/use-read';
import { useWrite } from '@/renderer/ui/use-write';
import type { Address } from '@/shared/api/shapes/address';
import type { Cart } from '@/shared/api/shapes/cart';
import { AddressRow } from './address-book';
import { AddressDialog } from './address-dialog';

interface AddressPickerProps {
  cart: Cart;
  addresses: Address[];
  onClose: () => void;
}

function AddressPicker({ cart, addresses, onClose }: AddressPickerProps): ReactNode {
  const pick = useWrite('addresses.pickForCart');
  const [typed, setTyped] = useState('');
  const [isAdding, setAdding] = useState(false);
  const words = typed.toLowerCase().split(/\s+/);
  const found = addresses.filter(({ label, name, line }) =>
    words.every((word) => [label, name, line].join(' ').toLowerCase().includes(word)),
  );
  async function choose(addressId: string): Promise<void> {
    if ((await pick.run({ cartId: cart.id, addressId })).outcome === 'done') onClose();
  }

  if (isAdding) return <AddressDialog row={null} onClose={() => setAdding(false)} />;
  return (
    <Modal opened size="lg" title="Pilih alamat tujuan" onClose={onClose}>
      <Stack gap="sm">
        <Group gap="xs">
          <TextInput
            flex={1}
            type="search"
            aria-label="Cari alamat"
            placeholder="Cari alamat"
            leftSection={<IconSearch size={16} />}
            value={typed}
            onChange={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <Button variant="default" onClick={() => setAdding(true)}>
            Tambah Alamat
          </Button>
        </Group>
        {found.length === 0 && (
          <Text c="dimmed">
            {addresses.length === 0
              ? 'Buku alamat masih kosong, jadi pesanan dikirim ke alamat sekolah.'
              : 'Tidak ada alamat yang cocok.'}
          </Text>
        )}
        {found.map((address) => (
          <AddressRow key={address.id} address={address}>
            {address.id === cart.customerAddress?.id ? (
              <Badge color="green" size="lg" flex="none">
                Terpilih
              </Badge>
            ) : (
              <Button
                size="xs"
                variant="light"
                flex="none"
                disabled={pick.pending}
                onClick={() => void choose(address.id)}
              >
                Pilih Alamat
              </Button>
            )}
          </AddressRow>
        ))}
      </Stack>
    </Modal>
  );
}

/** Where a cart goes. It can be changed only on a backend that has an address book. */
export function CartDestination({ cart }: { cart: Cart }): ReactNode {
  const addresses = useRead('addresses.list', {}, { quiet: true }).data;
  const school = useBuyer()?.school;
  const [isPicking, setPicking] = useState(false);
  const chosen = cart.customerAddress;
  return (
    <Group gap={6} wrap="nowrap" mb={6}>
      <IconMapPin size={16} aria-hidden style={{ flex: 'none' }} />
      <Text lineClamp={1}>
        Dikirim ke {chosen ? `${chosen.label ?? ''}, ${chosen.line}` : (school?.address ?? 'alamat sekolah')}
      </Text>
      {addresses && (
        <Anchor component="button" flex="none" onClick={() => setPicking(true)}>
          Ganti alamat
        </Anchor>
      )}
      {isPicking && addresses && (
        <AddressPicker cart={cart} addresses={addresses} onClose={() => setPicking(false)} />
      )}
    </Group>
  );
}
