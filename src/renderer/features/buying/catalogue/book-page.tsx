import { Button, Group, Loader, Stack, Text, TextInput, Title } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { Facts } from '@/renderer/ui/facts';
import { PageHeader, Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { Notice } from '@/renderer/ui/presets';
import type { OutputOf } from '@/shared/api/registry';
import {
  hasValidDecree,
  ISBN_PROBLEM,
  LAST_EXPIRED_DECREE_YEAR,
  normaliseIsbn,
} from '@/shared/domain/buying/catalogue';
import { formatDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { ProductGrid } from './product-grid';

function Book({ book }: { book: NonNullable<OutputOf<'catalogue.book'>> }): ReactNode {
  const isEligible = hasValidDecree(book);
  return (
    <>
      <Facts
        facts={{
          Judul: book.title,
          Penulis: book.author,
          Penerbit: book.publisher,
          ISBN: book.isbn,
          'SK kelayakan': book.decreeNo && `${book.decreeNo}, tanggal ${formatDate(book.decreeDate)}`,
          'Harga eceran tertinggi': book.price !== null && `${formatRupiah(book.price)}, termasuk pajak`,
        }}
      />
      <Notice color={isEligible ? 'green' : 'orange'}>
        {isEligible
          ? `SK kelayakannya terbit setelah ${LAST_EXPIRED_DECREE_YEAR}.`
          : `Tidak ada SK kelayakan yang terbit setelah ${LAST_EXPIRED_DECREE_YEAR}. Tanyakan kepada Pusat Perbukuan sebelum membeli.`}
      </Notice>
    </>
  );
}

function Lookup({ isbn }: { isbn: string }): ReactNode {
  const [force, setForce] = useState(false);
  const book = useRead('catalogue.book', force ? { isbn, force } : { isbn }, { forget: true });
  const offers =
    useRead('catalogue.products', { q: isbn, sort: 'cheapest' }, { quiet: true }).data?.rows ?? [];
  const askAgain = (
    <Button variant="subtle" size="compact-sm" onClick={() => (force ? void book.refetch() : setForce(true))}>
      Tanya ulang ke Pusat Perbukuan
    </Button>
  );
  return (
    <>
      <Section title="Data Pusat Perbukuan" aside={askAgain}>
        {book.isFetching ? (
          <Group gap="xs" role="status">
            <Loader size="xs" />
            <Text>Mencari buku...</Text>
          </Group>
        ) : (
          <Loaded query={book} height={120}>
            {(found) => (
              <Stack gap="sm">
                {found ? <Book book={found} /> : <Text>ISBN {isbn} tidak terdaftar di Pusat Perbukuan.</Text>}
              </Stack>
            )}
          </Loaded>
        )}
      </Section>
      {offers.length > 0 && (
        <>
          <Title order={2}>Dijual oleh</Title>
          <ProductGrid products={offers} />
        </>
      )}
    </>
  );
}

export function BookPage(): ReactNode {
  const params = useListParams();
  const isbn = normaliseIsbn(params.get('isbn') ?? '');
  const form = useForm({
    initialValues: { isbn: params.get('isbn') ?? '' },
    validate: { isbn: (typed) => (normaliseIsbn(typed) === null ? ISBN_PROBLEM : null) },
  });
  return (
    <>
      <PageHeader title="Cek buku menurut ISBN" parent={{ to: '/katalog', label: 'Katalog' }} />
      <Stack>
        <form onSubmit={form.onSubmit((values) => params.set({ isbn: normaliseIsbn(values.isbn) }))}>
          <Group align="flex-start" gap="xs">
            <TextInput
              aria-label="ISBN"
              placeholder="10 atau 13 angka, boleh dengan tanda hubung"
              w={380}
              maxLength={40}
              {...form.getInputProps('isbn')}
            />
            <Button type="submit">Cari buku</Button>
          </Group>
        </form>
        {isbn !== null && <Lookup key={isbn} isbn={isbn} />}
      </Stack>
    </>
  );
}
