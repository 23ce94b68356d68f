import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { InputOf, OutputOf, WriteName } from '@/shared/api/registry';
import type { WriteAnswer } from '@/shared/bridge/data';
import { sharedRuns } from '@/shared/mutex';
import { causeOf, EARLIER_WORKED, type Failure, type WriteResult } from '@/shared/results';
import { refreshed } from '../lib/query-client';
import { useActiveId } from '../lib/session';
import { forgetUpload, useUploadPercent } from '../lib/upload-progress';
import { tell } from './confirm-dialog';
import { sendWrite } from './send-write';
import { showFailure, toast, type ProgressToast } from './toast';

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

/** Null unless the answer is about an earlier attempt that has worked. */
function newsOfEarlier(result: WriteResult<unknown>): string | null {
  if (result.outcome === 'done') return result.wasEarlier ? result.message : null;
  return result.failure.kind === 'repeated' ? result.failure.message : null;
}

function tellRefusal(failure: Failure, { onInvalid, warn, handles }: WriteOptions & RunOptions): void {
  if (handles?.(failure) || (failure.fields && onInvalid?.(failure.fields))) return;
  if (warn && (failure.kind === 'rejected' || failure.kind === 'invalid')) toast.warning(failure.message);
  else showFailure(failure);
}

/** A declared write, for the account on screen. It stays pending until the screen shows its effect. */
export function useWrite<Name extends WriteName>(name: Name, options: WriteOptions = {}): Writer<Name> {
  type Outcome = WriteAnswer<OutputOf<Name>>;
  const accountId = useActiveId();
  const uploaded = useUploadPercent(accountId, name);
  // The lasting warning about a lost answer, which is wrong once the write is known to have worked.
  const doubtId = `unknown ${accountId} ${name}`;
  const [join] = useState(sharedRuns<Outcome>);

  function send(input: InputOf<Name>): Promise<Outcome> {
    let progress: ProgressToast | undefined;
    return sendWrite(accountId, name, input, {
      mayAsk: true,
      onSend() {
        if (options.progress !== undefined) progress = toast.progress(options.progress);
      },
      async show(result) {
        const earlier = newsOfEarlier(result);
        const hasArrived = (result.outcome === 'done' && !result.queuedFor) || earlier !== null;
        // Without a connection the refresh would only add its own wait.
        if (hasArrived) await refreshed();
        progress?.close();
        forgetUpload(accountId, name);
        if (hasArrived) toast.hide(doubtId);
        // In a dialog, since a toast that is missed would lead to another try.
        if (earlier !== null) await tell(EARLIER_WORKED, earlier);
      },
    });
  }

  const mutation = useMutation({
    async mutationFn({ input, onInvalid }: RunOptions & { input: InputOf<Name> }): Promise<Outcome> {
      const result = await send(input);
      // A dialog has already told the user of these.
      if (result.question || newsOfEarlier(result) !== null) return result;
      if (result.outcome === 'refused') tellRefusal(result.failure, { ...options, onInvalid });
      else if (result.outcome === 'unknown') {
        toast.warning(`${causeOf(result.failure)} Periksa hasilnya dahulu sebelum mencoba lagi.`, {
          id: doubtId,
          title: 'Belum pasti terkirim',
          duration: 'infinite',
        });
      } else if (result.queuedFor) toast.info('Disimpan di antrean, dan dikirim begitu tersambung.');
      else if (options.success) toast.success(options.success);
      return result;
    },
  });

  return {
    pending: mutation.isPending,
    uploaded: mutation.isPending ? uploaded : null,
    run(input, runOptions) {
      // A second click can land before the button is disabled, and after main has already answered the first.
      return join(JSON.stringify(input), () => mutation.mutateAsync({ input, ...runOptions }));
    },
  };
}
