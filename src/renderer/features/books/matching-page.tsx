import { Group, Paper, Stack, Tabs, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { YearBooks } from '@/shared/bridge/books';
import { matchingOf, openQuestions } from '@/shared/domain/books/matching';
import { orderKey } from '@/shared/domain/books/spj';
import { voucherKey } from '@/shared/domain/books/vouchers';
import { formatRupiah } from '@/shared/domain/money';
import { useListParams } from '../../lib/use-list-params';
import { Section } from '../../ui/layout';
import { Notice } from '../../ui/presets';
import { Attachment } from '../papers/archive/checklist-table';
import { PurchaseName } from '../papers/archive/files-table';
import { YearSelect } from '../papers/archive/pickers';
import { BooksFrame } from './books-frame';
import { MovePapers } from './linking';
import { Links, LoosePurchases, LooseVouchers } from './matching-tables';
import { RecordButton } from './record-button';

interface QuestionsProps {
  title: string;
  advice: string;
  count: number;
  children: ReactNode;
}

function Questions({ title, advice, count, children }: QuestionsProps): ReactNode {
  if (count === 0) return null;
  return (
    <Section title={title} aside={<Text c="dimmed">{advice}</Text>}>
      {children}
    </Section>
  );
}

function Matches({ books }: { books: YearBooks }): ReactNode {
  const params = useListParams();
  const matching = matchingOf(books);
  const { unbooked, waiting, unordered, unrecorded, differing, agreeing } = matching;
  const repeats = books.files.filter(({ isRepeat }) => isRepeat);
  const lists = {
    cocok: [`Sudah cocok (${agreeing.length})`, <Links key="links" groups={agreeing} books={books} />],
    menunggu: [
      `Menunggu pembayaran atau buku kas (${waiting.length})`,
      <LoosePurchases key="files" files={waiting} books={books} />,
    ],
    lain: [
      `Bukti lain tanpa nota (${unrecorded.length})`,
      <LooseVouchers key="vouchers" vouchers={unrecorded} books={books} />,
    ],
  } as const;
  const [shown, [, list]] = Object.entries(lists).find(([name]) => name === params.get('daftar')) ?? [
    'cocok',
    lists.cocok,
  ];
  return (
    <Stack>
      <Group>
        <YearSelect view={books} />
        <Text c="dimmed" flex={1}>
          Belanja ditautkan sendiri hanya jika jumlah dan tanggalnya menyisakan satu calon. Setiap tautan
          dapat dilepas.
        </Text>
      </Group>
      {books.months.length === 0 ? (
        <Notice color="yellow">Buku kas tahun ini belum dibuka, jadi belum ada yang dapat dicocokkan.</Notice>
      ) : (
        openQuestions(matching) === 0 && (
          <Notice color="green" role="status">
            Tidak ada selisih antara belanja yang dibayar dan buku kas yang sudah dibuka.
          </Notice>
        )
      )}
      <Questions
        title="Dibayar, belum ada di buku kas"
        advice="Tautkan ke buktinya, atau bukukan di ARKAS"
        count={unbooked.length}
      >
        <LoosePurchases files={unbooked} books={books} />
      </Questions>
      <Questions
        title="Bukti SIPLah tanpa pesanan"
        advice="Mungkin dibeli lewat mitra lain"
        count={unordered.length}
      >
        <LooseVouchers vouchers={unordered} books={books} />
      </Questions>
      <Questions
        title="Jumlahnya berbeda"
        advice="Betulkan di ARKAS, atau tambahkan bukti yang kurang"
        count={differing.length}
      >
        <Links groups={differing} books={books} />
      </Questions>
      <Questions
        title="Lampiran tanpa bukti"
        advice="Nomornya tidak ada lagi setelah revisi"
        count={books.strays.length}
      >
        {books.strays.map((file) => (
          <Group key={voucherKey(file.voucher)} justify="space-between" py={4}>
            <Text fw={600}>
              {file.voucher.no}, {formatRupiah(file.total)}
            </Text>
            <Group flex={1} gap="xs">
              {file.attachments.map((paper) => (
                <Attachment key={paper.file} paper={{ ...paper, holder: { voucher: file.voucher } }} />
              ))}
            </Group>
            <MovePapers file={file} books={books} />
          </Group>
        ))}
      </Questions>
      <Questions
        title="Tercatat dua kali"
        advice="Pesanannya sudah ada dari server, jadi catatan ini tidak dihitung"
        count={repeats.length}
      >
        {repeats.map((file) => (
          <PurchaseName key={orderKey(file.order)} file={file} />
        ))}
      </Questions>
      <Paper withBorder p="md" pt="xs">
        <Tabs value={shown} onChange={(daftar) => params.set({ daftar })}>
          <Tabs.List>
            {Object.entries(lists).map(([name, [label]]) => (
              <Tabs.Tab key={name} value={name}>
                {label}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <Tabs.Panel value={shown}>{list}</Tabs.Panel>
        </Tabs>
      </Paper>
    </Stack>
  );
}

export function MatchingPage(): ReactNode {
  return (
    <BooksFrame title="Pencocokan" parent={{ to: '/buku-kas', label: 'Buku kas' }} actions={<RecordButton />}>
      {(books) => <Matches books={books} />}
    </BooksFrame>
  );
}
