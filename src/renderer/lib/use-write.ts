import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { isQueueable } from '@/shared/api/queueable';
import type { InputOf, OutputOf, WriteName } from '@/shared/api/registry';
import { causeOf, type Failure, type WriteResult } from '@/shared/bridge/results';
import { askToConfirm } from '../ui/confirm-dialog';
import { showFailure, toast } from '../ui/toast';
import { failureOf, invoke } from './bridge';
import { refreshed } from './query-client';
import { sendOrQueue, whyNotNow } from './send-or-queue';
import { useActiveId } from './session';
import { forgetUpload, useUploadPercent } from './upload-progress';

export const PROCESSING = 'Memproses permintaan...';

interface WriteOptions {
  /** Shown as a progress toast while the write is under way. */
  progress?: string;
  success?: string;
  /** A refusal that is a warning rather than an error. */
  warn?: boolean;
  /** The refusals that the screen tells of itself. */
  handles?: (failure: Failure) => boolean;
}

interface RunOptions {
  /** Shows field errors beside their fields. Returning false leaves the failure to a toast. */
  onInvalid?: (fields: Record<string, string>) => boolean;
}

export interface Writer<Name extends WriteName> {
  /** Never throws: the user has been told of anything but `done`. */
  run: (input: InputOf<Name>, options?: RunOptions) => Promise<WriteResult<OutputOf<Name>>>;
  pending: boolean;
  /** The percentage of its files that has gone; null while it sends none. */
  uploaded: number | null;
}

function askToResend(): Promise<boolean> {
  return askToConfirm({
    title: 'Kirim ulang?',
    message:
      'Percobaan sebelumnya tidak mendapat jawaban, dan hasilnya belum terlihat di server. Server mungkin masih memprosesnya, jadi mengirim ulang bisa membuatnya tercatat dua kali.',
    confirmLabel: 'Tetap kirim ulang',
    cancelLabel: 'Jangan dulu',
    danger: true,
  });
}

function tellRefusal(failure: Failure, { onInvalid, warn, handles }: WriteOptions & RunOptions): void {
  if (handles?.(failure) || (failure.fields && onInvalid?.(failure.fields))) return;
  if (warn && (failure.kind === 'rejected' || failure.kind === 'invalid')) toast.warning(failure.message);
  else showFailure(failure);
}

/** A declared write, for the account on screen. It stays pending until the screen shows its effect. */
export function useWrite<Name extends WriteName>(name: Name, options: WriteOptions = {}): Writer<Name> {
  type Outcome = WriteResult<OutputOf<Name>>;
  const accountId = useActiveId();
  const uploaded = useUploadPercent(accountId, name);
  const underWay = useRef(new Map<string, Promise<Outcome>>());

  async function send(input: InputOf<Name>, resend: boolean): Promise<Outcome> {
    const progress = options.progress === undefined ? null : toast.progress(options.progress);
    try {
      const result = (await invoke('api.write', { accountId, operation: name, input, resend })) as Outcome;
      // Without a connection the refresh would only add its own wait.
      if (result.outcome === 'done') await refreshed();
      return result;
    } catch (error) {
      return { outcome: 'unknown', failure: failureOf(error), held: false };
    } finally {
      progress?.close();
      forgetUpload(accountId, name);
    }
  }

  const mutation = useMutation({
    async mutationFn({ input, onInvalid }: RunOptions & { input: InputOf<Name> }): Promise<Outcome> {
      const doubtId = `unknown ${accountId} ${name} ${JSON.stringify(input)}`;
      const sendAsking = async (): Promise<Outcome> => {
        const first = await send(input, false);
        return first.outcome === 'unknown' && first.held && (await askToResend()) ? send(input, true) : first;
      };
      const sendOnline = async (): Promise<Outcome> => {
        const failure = await whyNotNow(accountId);
        return failure ? { outcome: 'refused', failure } : sendAsking();
      };
      const result = await (isQueueable(name)
        ? sendOrQueue(accountId, name, input, sendAsking)
        : sendOnline());
      if (result.outcome === 'declined')
        return { outcome: 'refused', failure: { kind: 'unreachable', message: 'Belum dikirim.' } };
      if (result.outcome === 'queued') {
        toast.info('Disimpan di antrean, dan dikirim begitu tersambung.');
        return { outcome: 'done', data: null, message: null, isQueued: true };
      }
      if (result.outcome === 'unknown' && result.held) return result;
      // A lasting warning about an earlier attempt is wrong once this one has worked.
      if (result.outcome === 'done') toast.hide(doubtId);
      if (result.outcome === 'refused') tellRefusal(result.failure, { ...options, onInvalid });
      else if (result.outcome === 'unknown') {
        toast.warning(`${causeOf(result.failure)} Periksa hasilnya dahulu sebelum mencoba lagi.`, {
          id: doubtId,
          title: 'Belum pasti terkirim',
          duration: 'infinite',
        });
      } else if (options.success) toast.success(options.success);
      return result;
    },
  });

  return {
    pending: mutation.isPending,
    uploaded: mutation.isPending ? uploaded : null,
    run(input, runOptions) {
      // A second click can land before the button is disabled, and after main has already answered the first.
      const key = JSON.stringify(input);
      const outcome =
        underWay.current.get(key) ??
        mutation.mutateAsync({ input, ...runOptions }).finally(() => underWay.current.delete(key));
      underWay.current.set(key, outcome);
      return outcome;
    },
  };
}
