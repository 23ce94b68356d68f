import { Button, Group, NativeSelect, Stack, Table, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useActiveId, useServer } from '@/renderer/lib/session';
import { useBatch } from '@/renderer/lib/use-batch';
import { BatchStatus, ItemOutcome } from '@/renderer/ui/batch-status';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Money } from '@/renderer/ui/money';
import { MoneyInput } from '@/renderer/ui/money-input';
import { BusyModal, Caption } from '@/renderer/ui/presets';
import { sendWrite } from '@/renderer/ui/send-write';
import { useDraft, type Draft } from '@/renderer/ui/use-draft';
import { offerGroupOf, type Negotiation } from '@/shared/api/shapes/negotiation';
import { MAX_NEGOTIATION_MESSAGE, sellerCounterProblem } from '@/shared/domain/buying/negotiation';
import { formatNumber, formatRupiah, parseRupiah, type Rupiah } from '@/shared/domain/money';
import { offerTotals, type AnsweredLine } from '@/shared/domain/selling/offers';
import type { WriteResult } from '@/shared/results';
import { answersDraft, turnOf, type AnswersDraft } from './offer-drafts';

const CHOICES = [
  { value: 'accept', label: 'Setuju' },
  { value: 'counter', label: 'Tawar balik' },
  { value: 'reject', label: 'Tolak' },
  { value: 'later', label: 'Nanti' },
];
const percent = new Intl.NumberFormat('id-ID', { style: 'percent', maximumFractionDigits: 1 });

interface Answer {
  choice: string;
  typed: string;
}

/** A line that is refused or left for later counts at its listed price. */
function priceOf({ listedPrice, schoolPrice }: Negotiation, { choice, typed }: Answer): Rupiah {
  const parsed = parseRupiah(typed);
  return (
    (choice === 'accept' ? schoolPrice : choice === 'counter' && parsed.ok ? parsed.amount : listedPrice) ?? 0
  );
}

function problemWith({ listedPrice, schoolPrice }: Negotiation, { choice, typed }: Answer): string | null {
  if (choice !== 'counter') return null;
  const parsed = parseRupiah(typed);
  return parsed.ok
    ? sellerCounterProblem({ listed: listedPrice ?? parsed.amount, price: parsed.amount }, schoolPrice ?? 0)
    : parsed.message;
}

function discountText(lines: AnsweredLine[]): string {
  const { discount, listed } = offerTotals(lines);
  return discount > 0 ? `Potongan ${percent.format(discount / listed)}` : 'Tanpa potongan';
}

interface OffersProps {
  offers: Negotiation[];
  onClose: () => void;
}

function Answering({ offers, draft, onClose }: OffersProps & { draft: Draft<AnswersDraft> }): ReactNode {
  const accountId = useActiveId();
  const { taxPercent } = useServer();
  const batch = useBatch();
  const [values, setValues] = useState<AnswersDraft>(draft.saved.data ?? { answers: {}, message: '' });
  const { answers, message } = values;
  const [doneIds, setDoneIds] = useState<string[]>([]);
  const [tried, setTried] = useState(false);
  const isRunning = batch.phase === 'running';
  function answerTo(offer: Negotiation): Answer {
    const kept = answers[offer.id];
    return kept?.turn === turnOf(offer) ? kept : { choice: 'accept', typed: '' };
  }
  function edit(change: Partial<AnswersDraft>): void {
    setValues({ ...values, ...change });
    draft.save({ ...values, ...change });
  }
  const answer = (offer: Negotiation, change: Partial<Answer>): void =>
    edit({ answers: { ...answers, [offer.id]: { ...answerTo(offer), ...change, turn: turnOf(offer) } } });
  const lineOf = (offer: Negotiation): AnsweredLine => ({
    quantity: offer.quantity ?? 1,
    listed: offer.listedPrice ?? offer.schoolPrice ?? 0,
    price: priceOf(offer, answerTo(offer)),
    taxPercent: offer.taxed === false ? 0 : taxPercent,
  });
  const totals = offerTotals(offers.map(lineOf));
  const unsent = offers.filter((offer) => !doneIds.includes(offer.id) && answerTo(offer).choice !== 'later');

  function send(offer: Negotiation): Promise<WriteResult<unknown>> {
    const { id: negotiationId, productId, school } = offer;
    const { choice } = answerTo(offer);
    if (choice !== 'counter')
      return sendWrite(
        accountId,
        choice === 'accept' ? 'negotiations.sellerAccept' : 'negotiations.sellerReject',
        { negotiationId },
      );
    return sendWrite(accountId, 'negotiations.sellerCounter', {
      negotiationId,
      productId,
      schoolId: school?.id ?? null,
      negoPrice: lineOf(offer).price,
      message,
    });
  }
  async function start(): Promise<void> {
    setTried(true);
    if (unsent.some((offer) => problemWith(offer, answerTo(offer)) !== null)) return;
    const results = await batch.start(unsent.map((offer) => ({ id: offer.id, run: () => send(offer) })));
    const sent = unsent.filter(({ id }) => results.get(id)?.outcome === 'done');
    setDoneIds([...doneIds, ...sent.map(({ id }) => id)]);
    if (doneIds.length + sent.length === offers.length) draft.save(null);
  }

  return (
    <BusyModal
      size={940}
      title={`Jawab ${offers.length} tawaran ${offers[0]?.school?.name ?? ''}`.trim()}
      busy={isRunning}
      onClose={onClose}
    >
      <Stack gap="sm">
        <Table.ScrollContainer minWidth={760} maxHeight="max(120px, 90vh - 350px)" type="native" tabIndex={0}>
          <DataTable
            verticalSpacing={4}
            stickyHeader
            head={[
              'Barang',
              { title: 'Tawaran', ta: 'right' },
              { title: 'Jawaban', w: 270 },
              { title: 'Diterima toko', ta: 'right' },
              { title: 'Hasil', w: 110 },
            ]}
          >
            {offers.map((offer) => {
              const [name, own, isDone] = [
                offer.product?.name ?? 'Barang',
                answerTo(offer),
                doneIds.includes(offer.id),
              ];
              const note = offer.rounds.at(-1)?.customerMessage;
              return (
                <Table.Tr key={offer.id} style={{ verticalAlign: 'top' }}>
                  <Table.Td className="wrap-anywhere">
                    <Text fw={600}>{name}</Text>
                    <Caption>
                      {formatNumber(offer.quantity ?? 1)} × {formatRupiah(offer.listedPrice)}
                      {note && ` · “${note}”`}
                    </Caption>
                  </Table.Td>
                  <MoneyCell amount={offer.schoolPrice} />
                  <Table.Td>
                    <Group gap={6} wrap="nowrap" align="start">
                      <NativeSelect
                        size="xs"
                        w={116}
                        flex="none"
                        aria-label={`Jawaban untuk ${name}`}
                        data={CHOICES}
                        disabled={isRunning || isDone}
                        value={own.choice}
                        onChange={({ currentTarget }) => answer(offer, { choice: currentTarget.value })}
                      />
                      {own.choice === 'counter' && (
                        <MoneyInput
                          size="xs"
                          aria-label={`Harga untuk ${name}`}
                          disabled={isRunning || isDone}
                          value={own.typed}
                          error={(tried && problemWith(offer, own)) || undefined}
                          onChange={(typed) => answer(offer, { typed })}
                        />
                      )}
                    </Group>
                  </Table.Td>
                  <Table.Td ta="right">
                    <Money amount={offerTotals([lineOf(offer)]).net} />
                    <Caption>{discountText([lineOf(offer)])}</Caption>
                  </Table.Td>
                  <Table.Td>
                    <ItemOutcome result={isDone ? { outcome: 'done' } : batch.results.get(offer.id)} />
                  </Table.Td>
                </Table.Tr>
              );
            })}
          </DataTable>
        </Table.ScrollContainer>
        <div role="note">
          Dari {formatRupiah(totals.listed)} menjadi <b>{formatRupiah(totals.total)}</b>.{' '}
          {discountText(offers.map(lineOf))}. Diterima toko <b>{formatRupiah(totals.net)}</b>.
          <Caption>
            Harga termasuk pajak. Yang diterima toko sudah dikurangi PPN dan PPh 22, di luar ongkos kirim dan
            biaya layanan.
          </Caption>
        </div>
        {unsent.some((offer) => answerTo(offer).choice === 'counter') && (
          <TextInput
            aria-label="Pesan"
            placeholder="Pesan untuk tawaran balik, jika ada"
            maxLength={MAX_NEGOTIATION_MESSAGE}
            value={message}
            onChange={({ currentTarget }) => edit({ message: currentTarget.value })}
          />
        )}
        <BatchStatus batch={batch} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" disabled={isRunning} onClick={onClose}>
            {batch.phase === 'idle' ? 'Batal' : 'Selesai'}
          </Button>
          {unsent.length > 0 && (
            <Button loading={isRunning} onClick={() => void start()}>
              Kirim {unsent.length} jawaban
            </Button>
          )}
        </Group>
      </Stack>
    </BusyModal>
  );
}

/** Answers a school's offers together. It keeps the offers that it opened with, so that each one's result stays. */
export function OffersDialog(props: OffersProps): ReactNode {
  const draft = useDraft(`answers.v1:${props.offers.map(offerGroupOf)[0]}`, answersDraft);
  return !draft.saved.isPending && <Answering {...props} draft={draft} />;
}
