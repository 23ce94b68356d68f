import { Box, CloseButton, Combobox, Group, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { normaliseIsbn } from '@/shared/domain/buying/catalogue';
import { productPath, shopPath, withQuery } from '../../lib/paths';
import { useAccount, useActiveId } from '../../lib/session';
import { useListParams } from '../../lib/use-list-params';
import { useRead } from '../../lib/use-read';
import { Picture } from '../../ui/picture';

export const SEARCH_BOX_ID = 'search-box';

export const MIN_SUGGESTED_LENGTH = 2;
export const TYPING_PAUSE_MS = 250;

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
function SearchForm(): ReactNode {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const params = useListParams();
  const forOrders = useAccount()?.role === 'seller' && pathname !== '/katalog';
  const target = forOrders ? '/pesanan' : '/katalog';
  const current = pathname === target ? (params.get('q') ?? '') : '';
  const [typed, setTyped] = useState<{ over: string; text: string; clearing?: true }>({
    over: current,
    text: current,
  });
  if (typed.over !== current) {
    // The address follows a clearing a moment later, and must not wipe what was typed in between.
    setTyped({ over: current, text: typed.clearing && current === '' ? typed.text : current });
  }

  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const suggestions = useSuggestions(typed.text, !forOrders && combobox.dropdownOpened);
  function clear(): void {
    setTyped({ over: current, text: '', clearing: true });
    document.getElementById(SEARCH_BOX_ID)?.focus();
    // The results go with the words, and the filters stay.
    if (current !== '') params.set({ q: null });
  }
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
        go(q === '' ? target : withQuery(target, { q }));
      }}
    >
      <Combobox store={combobox} onOptionSubmit={go} shadow="md" keepMounted={false}>
        <Combobox.Target>
          <TextInput
            id={SEARCH_BOX_ID}
            type="search"
            maw={520}
            maxLength={200}
            aria-label={forOrders ? 'Cari pesanan toko' : 'Cari barang'}
            placeholder={forOrders ? 'Cari nomor pesanan atau sekolah' : 'Cari barang, toko, atau ISBN'}
            leftSection={<IconSearch size={16} />}
            rightSectionPointerEvents="all"
            rightSection={
              typed.text + current !== '' && (
                <CloseButton size="sm" aria-label="Hapus pencarian" onClick={clear} />
              )
            }
            value={typed.text}
            onBlur={() => combobox.closeDropdown()}
            onChange={(event) => {
              setTyped({ ...typed, text: event.currentTarget.value });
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

/** Keyed, so that one account's words and suggestions never show under another. */
export function SearchBox(): ReactNode {
  return <SearchForm key={useActiveId()} />;
}
