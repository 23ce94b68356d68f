import { Badge, Box, Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { serverNow, useAccount } from '@/renderer/lib/session';
import { useLocalPage } from '@/renderer/lib/use-local-page';
import { useRead } from '@/renderer/lib/use-read';
import { StackedSection } from '@/renderer/ui/layout';
import { PagedList } from '@/renderer/ui/pager';
import { Caption } from '@/renderer/ui/presets';
import { useWrite } from '@/renderer/ui/use-write';
import type { Discussion } from '@/shared/api/catalogue';
import { REQUIRED } from '@/shared/api/inputs';
import { MAX_QUESTION } from '@/shared/domain/buying/catalogue';
import { formatDayAgo } from '@/shared/domain/dates';
import type { Role } from '@/shared/domain/orders/order-actions';

interface ComposerProps {
  label: string;
  button: string;
  /** Resolves with whether it was sent. Until then the text stays. */
  onSend: (message: string) => Promise<boolean>;
}

function Composer({ label, button, onSend }: ComposerProps): ReactNode {
  const form = useForm({ initialValues: { message: '' }, validate: { message: isNotEmpty(REQUIRED) } });
  const submit = form.onSubmit(async ({ message }) => {
    if (await onSend(message)) form.reset();
  });
  return (
    <form onSubmit={submit}>
      <Group align="flex-start" gap="xs" wrap="nowrap">
        <Textarea
          flex={1}
          rows={2}
          aria-label={label}
          placeholder={label}
          maxLength={MAX_QUESTION}
          {...form.getInputProps('message')}
        />
        <Button type="submit" variant="default" loading={form.submitting}>
          {button}
        </Button>
      </Group>
    </form>
  );
}

interface MessageProps {
  by: string | null | undefined;
  isSeller?: boolean;
  at: string | null;
  text: string | null;
}

function Message({ by, isSeller, at, text }: MessageProps): ReactNode {
  return (
    <div>
      <Group gap="xs">
        <Text fw={600}>{by}</Text>
        {isSeller && <Badge color="green">Penjual</Badge>}
        <Caption>{formatDayAgo(at, serverNow())}</Caption>
      </Group>
      <Text style={{ whiteSpace: 'pre-line' }}>{text}</Text>
    </div>
  );
}

interface ThreadProps {
  question: Discussion;
  productId: string | undefined;
  replyAs: Role | null;
}

export function Thread({ question, productId, replyAs }: ThreadProps): ReactNode {
  const reply = useWrite(replyAs === 'seller' ? 'shopInbox.answer' : 'catalogue.reply');
  const [replying, setReplying] = useState(false);
  async function send(message: string): Promise<boolean> {
    const sent = (await reply.run({ discussionId: question.id, productId, message })).outcome === 'done';
    setReplying(!sent);
    return sent;
  }
  return (
    <article>
      <Message by={question.school?.name} at={question.createdAt} text={question.message} />
      <Stack gap={6} mt={6} pl="sm" style={{ borderLeft: '2px solid var(--mantine-color-default-border)' }}>
        {question.merchantDiscussReplies.map(({ id, school, merchant, createdAt, message }) => (
          <Message
            key={id}
            by={school?.name ?? merchant?.name}
            isSeller={!school}
            at={createdAt}
            text={message}
          />
        ))}
        {replying && <Composer label="Tulis balasan" button="Kirim balasan" onSend={send} />}
        {replyAs && !replying && (
          <Box>
            <Button variant="subtle" size="compact-sm" onClick={() => setReplying(true)}>
              Balas
            </Button>
          </Box>
        )}
      </Stack>
    </article>
  );
}

export function Discussions({ productId }: { productId: string }): ReactNode {
  const role = useAccount()?.role;
  const params = useLocalPage();
  const discussions = useRead('catalogue.discussions', { productId, page: params.page });
  const ask = useWrite('catalogue.ask', { success: 'Pertanyaan terkirim' });
  return (
    <StackedSection title="Tanya jawab">
      {role === 'buyer' && (
        <Composer
          label="Tanyakan sesuatu kepada penjual"
          button="Kirim pertanyaan"
          onSend={async (message) => (await ask.run({ productId, message })).outcome === 'done'}
        />
      )}
      {role === undefined && <Text c="dimmed">Masuk sebagai sekolah untuk bertanya.</Text>}
      <PagedList
        query={discussions}
        height={100}
        params={params}
        noun="pertanyaan"
        empty={<Text c="dimmed">Belum ada pertanyaan.</Text>}
      >
        {(rows) =>
          rows.map((question) => (
            <Thread
              key={question.id}
              question={question}
              productId={productId}
              replyAs={role === 'buyer' ? role : null}
            />
          ))
        }
      </PagedList>
    </StackedSection>
  );
}
