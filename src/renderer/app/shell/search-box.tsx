import { Box, Combobox, Group, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { normaliseIsbn } from '@/shared/domain/catalogue';
import { productPath, shopPath } from '../../lib/paths';
import { useAccount } from '../../lib/session';
import { useRead } from '../../lib/use-read';
import { Picture } from '../../ui/picture';

export const SEARCH_BOX_ID = 'search-box';

const MIN_SUGGESTED_LENGTH = 2;
const TYPING_PAUSE_MS = 250;

interface Suggestion {
  path: string;
  name: string;
  detail: string | null;
  image?: string | null;
}

function useSuggestions(typed: string, wanted: boolean): Suggestion[] {
  const [q] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  const enabled = wanted && q.length >= MIN_SUGGESTED_LENGTH;
  const { data } = useRead('catalogue.suggestions', { q }, { enabled, quiet: true, keepPrevious: true });
  if (!enabled) return [];
  const isbn = normaliseIsbn(q);
  return [
    ...(isbn ? [{ path: `/buku?isbn=${isbn}`, name: `Cek ISBN ${isbn}`, detail: 'Pusat Perbukuan' }] : []),
    ...(data?.products ?? []).slice(0, 6).map((product) => ({
      path: productPath(product),
      name: product.name,
      detail: product.merchantName,
      image: product.images[0],
    })),
    ...(data?.merchants ?? [])
      .slice(0, 3)
      .map((shop) => ({ path: shopPath(shop), name: shop.name, detail: 'Toko', image: shop.image })),
  ];
}

/** A school searches the catalogue. A shop searches its orders, unless it is looking at the catalogue. */
export function SearchBox(): ReactNode {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const forOrders = useAccount()?.role === 'seller' && pathname !== '/katalog';
  const target = forOrders ? '/pesanan' : '/katalog';
  const current = pathname === target ? (new URLSearchParams(search).get('q') ?? '') : '';
  const [typed, setTyped] = useState({ over: current, text: current });
  if (typed.over !== current) setTyped({ over: current, text: current });

  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const suggestions = useSuggestions(typed.text, !forOrders && combobox.dropdownOpened);
  const go = (path: string): void => {
    combobox.closeDropdown();
    setTyped({ over: current, text: path.startsWith(target) ? typed.text : '' });
    void navigate(path);
  };

  return (
    <Box
      component="form"
      role="search"
      flex={1}
      onSubmit={(event) => {
        event.preventDefault();
        const q = typed.text.trim();
        go(q === '' ? target : `${target}?${new URLSearchParams({ q }).toString()}`);
      }}
    >
      <Combobox store={combobox} onOptionSubmit={go} shadow="md">
        <Combobox.Target>
          <TextInput
            id={SEARCH_BOX_ID}
            type="search"
            maw={520}
            maxLength={200}
            aria-label={forOrders ? 'Cari pesanan toko' : 'Cari barang'}
            placeholder={forOrders ? 'Cari nomor pesanan atau sekolah' : 'Cari barang, toko, atau ISBN'}
            leftSection={<IconSearch size={16} />}
            value={typed.text}
            onBlur={() => combobox.closeDropdown()}
            onChange={(event) => {
              setTyped({ over: current, text: event.currentTarget.value });
              combobox.openDropdown();
              combobox.resetSelectedOption();
            }}
          />
        </Combobox.Target>
        <Combobox.Dropdown hidden={suggestions.length === 0}>
          <Combobox.Options aria-label="Saran">
            {suggestions.map(({ path, name, detail, image }) => (
              <Combobox.Option key={path} value={path} py={4}>
                <Group gap="sm" wrap="nowrap">
                  <Picture image={image} size={30} />
                  <Text truncate>{name}</Text>
                  <Text size="xs" opacity={0.8} ml="auto" flex="none">
                    {detail}
                  </Text>
                </Group>
              </Combobox.Option>
            ))}
          </Combobox.Options>
        </Combobox.Dropdown>
      </Combobox>
    </Box>
  );
}
