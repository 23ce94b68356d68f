import { Button, Group, Input, Rating, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { failureOf } from '@/renderer/lib/bridge';
import { useActiveId } from '@/renderer/lib/session';
import { useBatch } from '@/renderer/lib/use-batch';
import { readNow } from '@/renderer/lib/use-read';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { Section, StackedForm } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { Caption } from '@/renderer/ui/presets';
import { sendWrite } from '@/renderer/ui/send-write';
import { toast } from '@/renderer/ui/toast';
import type { Order } from '@/shared/api/shapes/order';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import { MAX_REVIEW_TEXT } from '@/shared/domain/orders/order-changes';
import { OrderStep } from '../order-step';

interface Review {
  rating: number;
  message: string;
}

/** The shop's review comes first, and then each line's. Null stands for one that has not been given. */
async function earlierReviews(accountId: string, { id: orderId, items }: Order): Promise<(Review | null)[]> {
  const reviews = [];
  for (const item of [null, ...items]) {
    const reading = item
      ? readNow(accountId, 'reviews.ofProduct', { orderId, customerOrderItemId: item.id })
      : readNow(accountId, 'reviews.ofShop', { orderId });
    // A backend may answer 404 for what has no review yet.
    const given = await reading.catch((error: unknown) => {
      if (failureOf(error).kind === 'not-found') return null;
      throw error;
    });
    reviews.push(given && { rating: given.rating ?? 0, message: given.message ?? '' });
  }
  return reviews;
}

function ReviewForm({ order, earlier }: { order: Order; earlier: (Review | null)[] }): ReactNode {
  const { id: orderId, items, merchant } = order;
  const accountId = useActiveId();
  const batch = useBatch();
  const form = useForm({
    initialValues: { reviews: earlier.map((review) => review ?? { rating: 0, message: '' }) },
    validate: ({ reviews: [shop] }) => ({
      'reviews.0.rating': shop?.rating ? null : 'Pilih 1 sampai 5 bintang',
      'reviews.0.message': shop?.message.trim() ? null : 'Tulis ulasannya, walau singkat',
    }),
  });
  const [shop] = form.values.reviews;
  // Goods that the user leaves alone take the shop's stars and words.
  const reviews = form.values.reviews.map(({ rating, message }) => ({
    rating: rating || (shop?.rating ?? 0),
    message: message.trim() || (shop?.message.trim() ?? ''),
  }));

  const submit = form.onSubmit(async () => {
    const message = `Untuk ${merchant.name ?? 'toko ini'} dan ${items.length} barangnya. Ulasan ini dapat dibaca siapa saja.`;
    if (!(await askToConfirm({ title: 'Kirim ulasan?', message, confirmLabel: 'Kirim' }))) return;
    const progress = toast.progress('Mengirim review...');
    const results = await batch.start(
      reviews.map((review, index) => {
        const item = items[index - 1];
        const run = (): ReturnType<typeof sendWrite> =>
          item
            ? sendWrite(accountId, 'reviews.rateProduct', {
                orderId,
                customerOrderItemId: item.id,
                ...review,
              })
            : sendWrite(accountId, 'reviews.rateShop', { orderId, ...review });
        return { id: String(index), run };
      }),
    );
    progress.close();
    const failed = [...results.values()].filter(({ outcome }) => outcome !== 'done').length;
    if (failed === 0) toast.success('Ulasan terkirim');
    else toast.warning(`${failed} ulasan belum terkirim. Isiannya tetap ada, jadi dapat dikirim lagi.`);
  });

  function fields(index: number, subject: string): ReactNode {
    const result = batch.results.get(String(index));
    const problem =
      result && result.outcome !== 'done' ? result.message : form.errors[`reviews.${index}.rating`];
    return (
      <Stack key={index} gap={4} role="group" aria-label={subject}>
        <Group justify="space-between" wrap="nowrap">
          {index > 0 && <Text fw={500}>{subject}</Text>}
          <Rating
            size={index === 0 ? 'lg' : 'sm'}
            getSymbolLabel={(stars) => `${stars} bintang`}
            value={reviews[index]?.rating}
            onChange={(rating) => form.setFieldValue(`reviews.${index}.rating`, rating)}
          />
        </Group>
        {problem && <Input.Error>{problem}</Input.Error>}
        <Textarea
          aria-label="Ulasan"
          rows={index === 0 ? 3 : 1}
          placeholder={index === 0 ? 'Ceritakan pengalaman sekolah' : 'Sama dengan ulasan toko'}
          maxLength={MAX_REVIEW_TEXT}
          {...form.getInputProps(`reviews.${index}.message`)}
        />
      </Stack>
    );
  }

  return (
    <StackedForm onSubmit={submit} style={{ maxWidth: 760 }}>
      <Section
        title={merchant.name ?? 'Toko'}
        aside={<Caption>{`${shop?.message.length}/${MAX_REVIEW_TEXT}`}</Caption>}
      >
        {fields(0, merchant.name ?? 'Toko')}
      </Section>
      {items.length > 0 && (
        <Section title="Barang" aside={<Caption>Yang tidak diubah mengikuti ulasan toko</Caption>}>
          <Stack gap="sm">{items.map((item, index) => fields(index + 1, item.productName))}</Stack>
        </Section>
      )}
      <Group justify="flex-end" gap="sm">
        {earlier.some(Boolean) && <Text c="dimmed">Ulasan sebelumnya akan diperbarui.</Text>}
        <Button type="submit" loading={form.submitting}>
          Kirim ulasan
        </Button>
      </Group>
    </StackedForm>
  );
}

function Reviews({ order }: { order: Order }): ReactNode {
  const accountId = useActiveId();
  const earlier = useQuery({
    queryKey: [accountId, 'reviews', 'of order', order.id],
    queryFn: () => earlierReviews(accountId, order),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  return <Loaded query={earlier}>{(reviews) => <ReviewForm order={order} earlier={reviews} />}</Loaded>;
}

export function ReviewsPage(): ReactNode {
  return (
    <OrderStep title="Ulasan" isOpen={(status) => buyerMay('rate', status)}>
      {(order) => <Reviews order={order} />}
    </OrderStep>
  );
}
