import { Loader } from '@mantine/core';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { problemOf } from '@/renderer/lib/bridge';
import { useActiveId, useServer } from '@/renderer/lib/session';
import { CountInput } from '@/renderer/ui/count-input';
import { MoneyInput } from '@/renderer/ui/money-input';
import { useWrite } from '@/renderer/ui/use-write';
import { REQUIRED } from '@/shared/api/inputs';
import type { OwnProduct } from '@/shared/api/shapes/product';
import { parseRupiah } from '@/shared/domain/money';
import { confirmPrices } from './confirm-prices';
import { editProduct } from './edit-product';

/** A price or a stock, edited in the table. Enter or leaving the cell saves, and Escape undoes. */
export function FigureCell({ product, field }: { product: OwnProduct; field: 'price' | 'stock' }): ReactNode {
  const accountId = useActiveId();
  const { taxPercent } = useServer();
  const isPrice = field === 'price';
  const update = useWrite('products.update', {
    success: `${isPrice ? 'Harga' : 'Stok'} ${product.name} disimpan`,
  });
  const current = isPrice ? product.prices?.price : product.stock;
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [saving, setSaving] = useState(false);

  function show(text: string | null): void {
    setTyped(text);
    setProblem(null);
  }

  async function send(amount: number): Promise<void> {
    const onInvalid = (fields: Record<string, string>): boolean => {
      setProblem(Object.values(fields)[0] ?? null);
      return true;
    };
    const result = await editProduct(accountId, product, { [field]: amount }, async (input, before) =>
      (await confirmPrices({ accountId, taxPercent }, before, input))
        ? update.run(input, { onInvalid })
        : null,
    );
    if (result === null || result.outcome === 'done') show(null);
    else if (!result.failure.fields) setProblem('Belum tersimpan');
  }

  function save(): void {
    if (typed === null || saving) return;
    const parsed = parseRupiah(typed);
    if (!parsed.ok) {
      setProblem(typed.trim() === '' ? REQUIRED : parsed.message);
      return;
    }
    if (parsed.amount === current) {
      show(null);
      return;
    }
    setSaving(true);
    void send(parsed.amount)
      .catch((error: unknown) => setProblem(problemOf(error)))
      .finally(() => setSaving(false));
  }

  const props = {
    size: 'xs',
    'aria-label': `${isPrice ? 'Harga' : 'Stok'} ${product.name}`,
    value: typed ?? String(current ?? ''),
    error: problem,
    readOnly: saving,
    rightSection: saving && <Loader size={12} />,
    onChange: show,
    onBlur: save,
    onKeyDown({ key }: KeyboardEvent) {
      if (key === 'Enter') save();
      if (key === 'Escape') show(null);
    },
  };
  return isPrice ? (
    <MoneyInput {...props} />
  ) : (
    <CountInput {...props} styles={{ input: { textAlign: 'right' } }} />
  );
}
