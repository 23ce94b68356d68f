import type { Channel, ChannelInput, ChannelOutput } from '@/shared/bridge/contract';
import type { BridgeEvent } from '@/shared/bridge/events';
import type { InParts } from '@/shared/bridge/parts';
import type { Bridge } from '@/shared/bridge/transport';
import { causeOf, FailureError, type Failure } from '@/shared/results';

declare global {
  interface Window {
    siplah: Bridge;
  }
}

/** Asks main. A failure comes back as a thrown `FailureError`. */
export async function invoke<C extends Channel>(
  channel: C,
  input: ChannelInput<C>,
): Promise<ChannelOutput<C>> {
  const result = await window.siplah.invoke(channel, input);
  if (!result.ok) throw new FailureError(result.failure);
  return result.value;
}

export async function collect<Item>(list: InParts<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for (let part; (part = await invoke('parts.next', list));) items.push(...(part as Item[]));
  return items;
}

export function subscribe(listener: (event: BridgeEvent) => void): () => void {
  return window.siplah.subscribe(listener);
}

/** Its answer, or the lack of one, tells main whether the server is within reach. */
export function ping(accountId: string): Promise<unknown> {
  return invoke('api.read', { accountId, operation: 'system.ping', input: {} });
}

export function failureOf(error: unknown): Failure {
  if (error instanceof FailureError) return error.failure;
  return { kind: 'internal', message: 'Terjadi kesalahan di dalam aplikasi. Silakan coba lagi.' };
}

/** For beside a field or in a row. Only a toast leads with the status. */
export const problemOf = (error: unknown): string => causeOf(failureOf(error));
