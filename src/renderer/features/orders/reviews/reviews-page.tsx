import { Button, Group, Input, Rating, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { failureOf } from '@/renderer/lib/bridge';
import { useRead } from '@/renderer/lib/use-read';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { Section, StackedForm } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { useWrite } from '@/renderer/ui/use-write';
import type { OutputOf } from '@/shared/api/registry';
import type { Order, OrderItem } from '@/shared/api/shapes/order';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import { MAX_REVIEW_TEXT } from '@/shared/domain/orders/order-changes';
import { OrderStep } from '../order-step';

const FEEDBACK = { progress: 'Mengirim review...', success: 'Ulasan terkirim' };

interface ReviewFormProps {
  title: string;
  earlier: { rating: number | null; message: string | null } | null | undefined;
  onSend: (review: { rating: number; message: string }) => Promise<unknown>;
}

function ReviewForm({ title, earlier, onSend }: ReviewFormProps): ReactNode {
  const form = useForm({
    initialValues: { rating: earlier?.rating ?? 0, message: earlier?.message ?? '' },
    validate: {
      rating: (rating) => (rating < 1 ? 'Pilih 1 sampai 5 bintang' : null),
      message: (message) => (message.trim() === '' ? 'Tulis ulasannya, walau singkat' : null),
    },
  });
  const submit = form.onSubmit(async (review) => {
    const message = `${review.rating} bintang untuk ${title}. Ulasan ini dapat dibaca siapa saja.`;
    if (await askToConfirm({ title: 'Kirim ulasan?', message, confirmLabel: 'Kirim' })) await onSend(review);
  });
  return (
    <Section title={title}>
      <StackedForm onSubmit={submit} gap="xs">
        <Rating
          size="lg"
          getSymbolLabel={(stars) => `${stars} bintang`}
          value={form.values.rating}
          onChange={(rating) => form.setFieldValue('rating', rating)}
        />
        {form.errors.rating && <Input.Error>{form.errors.rating}</Input.Error>}
        <Textarea
          aria-label="Ulasan"
          placeholder="Ceritakan pengalaman sekolah"
          maxLength={MAX_REVIEW_TEXT}
          description={`${form.values.message.length}/${MAX_REVIEW_TEXT}`}
          {...form.getInputProps('message')}
        />
        <Group justify="flex-end" gap="sm">
          {earlier && <Text c="dimmed">Ulasan sebelumnya akan diperbarui.</Text>}
          <Button type="submit" variant="default" loading={form.submitting}>
            Kirim ulasan
          </Button>
        </Group>
      </StackedForm>
    </Section>
  );
}

/** A backend may answer 404 for what has no review yet. */
function Review({
  query,
  ...form
}: Omit<ReviewFormProps, 'earlier'> & { query: UseQueryResult<OutputOf<'reviews.ofShop'>> }): ReactNode {
  if (query.isError && failureOf(query.error).kind === 'not-found')
    return <ReviewForm {...form} earlier={null} />;
  return (
    <Loaded query={query} height={190}>
      {(earlier) => <ReviewForm {...form} earlier={earlier} />}
    </Loaded>
  );
}

function ProductReview({ orderId, item }: { orderId: string; item: OrderItem }): ReactNode {
  const line = { orderId, customerOrderItemId: item.id };
  const rate = useWrite('reviews.rateProduct', FEEDBACK);
  return (
    <Review
      title={item.productName}
      query={useRead('reviews.ofProduct', line, { waits: true })}
      onSend={(review) => rate.run({ ...line, ...review })}
    />
  );
}

function Reviews({ order: { id: orderId, items, merchant } }: { order: Order }): ReactNode {
  const rateShop = useWrite('reviews.rateShop', FEEDBACK);
  return (
    <Stack maw={760}>
      <Review
        title={merchant.name ?? 'Toko'}
        query={useRead('reviews.ofShop', { orderId }, { waits: true })}
        onSend={(review) => rateShop.run({ orderId, ...review })}
      />
      {items.map((item) => (
        <ProductReview key={item.id} orderId={orderId} item={item} />
      ))}
    </Stack>
  );
}

export function ReviewsPage(): ReactNode {
  return (
    <OrderStep title="Ulasan" isOpen={(status) => buyerMay('rate', status)}>
      {(order) => <Reviews order={order} />}
    </OrderStep>
  );
}
