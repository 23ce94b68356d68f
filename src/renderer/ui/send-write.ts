import type { InputOf, OutputOf, WriteName } from '@/shared/api/registry';
import type { WriteResult } from '@/shared/results';
import { failureOf, invoke } from '../lib/bridge';
import { askToConfirm } from './confirm-dialog';

type Outcome<Name extends WriteName> = WriteResult<OutputOf<Name>>;

interface SendOptions<Name extends WriteName> {
  /** Whether to ask "Kirim ulang?" when an earlier attempt holds this one back. */
  mayAsk?: boolean;
  onResend?: () => void;
  /** Shows the outcome. Main counts the user as told only once this has finished. */
  show?: (result: Outcome<Name>) => Promise<void>;
}

/** The one way the window sends a write. It never throws. */
export async function sendWrite<Name extends WriteName>(
  accountId: string,
  operation: Name,
  input: InputOf<Name>,
  { mayAsk = false, onResend, show }: SendOptions<Name> = {},
): Promise<Outcome<Name>> {
  async function send(resend: boolean): Promise<Outcome<Name>> {
    const { receipt, ...answer } = await invoke('api.write', { accountId, operation, input, resend }).catch(
      (error: unknown) => ({
        outcome: 'unknown' as const,
        failure: failureOf(error),
        held: false,
        receipt: [],
      }),
    );
    const result = answer as Outcome<Name>;
    await show?.(result);
    // If this fails, the user is told once more, which does no harm.
    if (receipt.length > 0) await invoke('api.acknowledge', { receipt }).catch(() => undefined);
    return result;
  }

  const first = await send(false);
  if (first.outcome !== 'unknown' || !first.held || !mayAsk) return first;
  const agreed = await askToConfirm({
    title: 'Kirim ulang?',
    message: `${first.failure.message} Server mungkin masih memprosesnya, jadi mengirim lagi bisa membuatnya tercatat dua kali.`,
    confirmLabel: 'Tetap kirim ulang',
    cancelLabel: 'Jangan dulu',
    danger: true,
  });
  if (!agreed) return first;
  onResend?.();
  return send(true);
}
