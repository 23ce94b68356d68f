import { channels, type Channel } from '@/shared/bridge/contract';
import type { Handlers } from '@/shared/bridge/pieces';
import type { Dispatch } from './gate';

const isChannel = (name: unknown): name is Channel =>
  typeof name === 'string' && Object.hasOwn(channels, name);

/** Parses each request against the contract before its handler sees it. */
export function createDispatch(handlers: Handlers<typeof channels>): Dispatch {
  return async (channel, input) => {
    if (!isChannel(channel)) throw new Error('A request named an unknown channel.');
    const parsed = channels[channel].input.safeParse(input);
    // The input stays out of the error, since it may hold a password.
    if (!parsed.success) throw new Error(`The input for ${channel} does not fit the contract.`);
    return await (handlers[channel] as (valid: unknown) => unknown)(parsed.data);
  };
}
