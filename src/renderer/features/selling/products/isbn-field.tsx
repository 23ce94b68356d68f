import { Button, Group, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { problemOf } from '@/renderer/lib/bridge';
import { useActiveId, useServer } from '@/renderer/lib/session';
import { readNow } from '@/renderer/lib/use-read';
import { Notice } from '@/renderer/ui/presets';
import { toast } from '@/renderer/ui/toast';
import type { OutputOf } from '@/shared/api/registry';
import {
  hasValidDecree,
  ISBN_PROBLEM,
  LAST_EXPIRED_DECREE_YEAR,
  normaliseIsbn,
} from '@/shared/domain/buying/catalogue';
import { formatRupiah } from '@/shared/domain/money';
import { priceWithin } from '@/shared/domain/orders/tax';
import type { ProductFormProps } from './product-values';

type Book = NonNullable<OutputOf<'catalogue.book'>>;

/** Looks a book up at the book centre, and fills in the fields that are still empty. */
export function IsbnField({ form }: ProductFormProps): ReactNode {
  const accountId = useActiveId();
  const { taxPercent } = useServer();
  const [book, setBook] = useState<Book | null>(null);

  function fillFrom({ title, author, publisher, price }: Book): void {
    const description = [author && `Penulis: ${author}`, publisher && `Penerbit: ${publisher}`]
      .filter(Boolean)
      .join('\n');
    // The ceiling is what a school may pay, so any tax must fit under it.
    const highest = price && String(priceWithin(price, form.getValues().taxed ? taxPercent : 0));
    const known = { name: title, brand: publisher, description, price: highest || null, unit: 'eksemplar' };
    for (const [name, value] of Object.entries(known) as [keyof typeof known, string | null | undefined][]) {
      if (value && form.getValues()[name] === '') form.setFieldValue(name, value);
    }
  }

  async function lookUp(): Promise<void> {
    const isbn = normaliseIsbn(form.values.isbn);
    if (isbn === null) {
      form.setFieldError('isbn', ISBN_PROBLEM);
      return;
    }
    const progress = toast.progress('Mencari buku...');
    try {
      const found = await readNow(accountId, 'catalogue.book', { isbn });
      setBook(found);
      if (found) fillFrom(found);
      else form.setFieldError('isbn', 'ISBN ini tidak terdaftar di Pusat Perbukuan');
    } catch (error) {
      form.setFieldError('isbn', problemOf(error));
    } finally {
      progress.close();
    }
  }

  return (
    <Stack gap={6}>
      <Group align="flex-start" gap="xs" wrap="nowrap">
        <TextInput
          flex={1}
          label="ISBN"
          withAsterisk
          maxLength={40}
          placeholder="10 atau 13 angka"
          {...form.getInputProps('isbn')}
          onKeyDown={(event) => {
            // A barcode scanner ends with Enter, which must not send the half-filled form.
            if (event.key !== 'Enter') return;
            event.preventDefault();
            void lookUp();
          }}
        />
        <Button variant="default" mt={22} onClick={() => void lookUp()}>
          Cari buku
        </Button>
      </Group>
      {book && normaliseIsbn(book.isbn) === normaliseIsbn(form.values.isbn) && (
        <Notice color={hasValidDecree(book) ? 'green' : 'orange'}>
          {book.title}.{' '}
          {book.price !== null && `Harga eceran tertinggi ${formatRupiah(book.price)}, termasuk pajak. `}
          {hasValidDecree(book)
            ? `SK kelayakan ${book.decreeNo ?? 'ada'}.`
            : `Tidak ada SK kelayakan yang terbit setelah ${LAST_EXPIRED_DECREE_YEAR}.`}
        </Notice>
      )}
    </Stack>
  );
}
