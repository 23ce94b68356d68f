import { Badge, Group, Paper, Stack } from '@mantine/core';
import { IconMessageQuestion } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { productPath } from '@/renderer/lib/paths';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader } from '@/renderer/ui/layout';
import { PagedList } from '@/renderer/ui/pager';
import { Picture } from '@/renderer/ui/picture';
import { TextLink } from '@/renderer/ui/presets';
import { Thread } from '../../buying/catalogue/discussions';

export function QuestionsPage(): ReactNode {
  const params = useListParams();
  const productId = params.get('produk');
  const questions = useRead('shopInbox.questions', { page: params.page, productId }, { forget: true });
  return (
    <Stack maw={900} gap={0}>
      <PageHeader
        title="Pertanyaan"
        subtitle="Jawaban Anda tampil di halaman produk, dan dapat dibaca semua sekolah."
        parent={productId === undefined ? undefined : { to: '/pertanyaan', label: 'Semua pertanyaan' }}
      />
      <PagedList
        query={questions}
        params={params}
        noun="pertanyaan"
        empty={
          <Empty
            icon={<IconMessageQuestion />}
            title="Belum ada pertanyaan"
            description="Pertanyaan sekolah tentang produk Anda akan tampil di sini."
          />
        }
      >
        {(rows) => (
          <Stack gap="xs">
            {rows.map(({ product, ...question }) => (
              <Paper key={question.id} withBorder p="sm">
                <Group gap="xs" mb={6} wrap="nowrap">
                  {product && (
                    <>
                      <Picture image={product.image} size={28} />
                      <TextLink to={productPath(product)}>{product.name}</TextLink>
                    </>
                  )}
                  <Badge ml="auto" flex="none" color={question.isAnswered ? 'green' : 'orange'}>
                    {question.isAnswered ? 'Dijawab' : 'Belum dijawab'}
                  </Badge>
                </Group>
                <Thread question={question} productId={product?.id ?? productId} replyAs="seller" />
              </Paper>
            ))}
          </Stack>
        )}
      </PagedList>
    </Stack>
  );
}
