import { Box, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useAccount } from '../../lib/session';

export const SEARCH_BOX_ID = 'search-box';

/** A school searches the catalogue. A shop searches its orders, unless it is looking at the catalogue. */
export function SearchBox(): ReactNode {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const forOrders = useAccount()?.role === 'seller' && pathname !== '/katalog';
  const target = forOrders ? '/pesanan' : '/katalog';
  const current = pathname === target ? (new URLSearchParams(search).get('q') ?? '') : '';
  const [typed, setTyped] = useState({ over: current, text: current });
  if (typed.over !== current) setTyped({ over: current, text: current });

  return (
    <Box
      component="form"
      role="search"
      flex={1}
      onSubmit={(event) => {
        event.preventDefault();
        const q = typed.text.trim();
        void navigate(q === '' ? target : `${target}?${new URLSearchParams({ q }).toString()}`);
      }}
    >
      <TextInput
        id={SEARCH_BOX_ID}
        type="search"
        maw={520}
        maxLength={200}
        aria-label={forOrders ? 'Cari pesanan toko' : 'Cari barang'}
        placeholder={forOrders ? 'Cari nomor pesanan atau sekolah' : 'Cari barang, misalnya kertas A4'}
        leftSection={<IconSearch size={16} />}
        value={typed.text}
        onChange={(event) => setTyped({ over: current, text: event.currentTarget.value })}
      />
    </Box>
  );
}
