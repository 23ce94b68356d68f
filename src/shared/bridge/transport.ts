// Kept apart from the contract so that the preload bundle carries no schemas.
import type { Result } from '../results';
import type { Channel, ChannelInput, ChannelOutput } from './contract';
import type { BridgeEvent } from './events';

export const BRIDGE_GLOBAL = 'siplah';
export const REQUEST_CHANNEL = 'siplah:request';
export const EVENT_CHANNEL = 'siplah:event';

export interface Bridge {
  invoke<C extends Channel>(channel: C, input: ChannelInput<C>): Promise<Result<ChannelOutput<C>>>;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: BridgeEvent) => void): () => void;
}
