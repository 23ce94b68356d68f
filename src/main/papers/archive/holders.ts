import type { Holder } from '@/shared/domain/books/spj';
import { askedBy, type SchoolArchive } from './school-archive';

interface HeldPapers {
  name: string;
  folder: () => Promise<string>;
  read: (file: string) => Promise<Buffer>;
  attach: (item: string, title: string, bytes: Uint8Array) => Promise<void>;
  detach: (file: string) => Promise<void>;
}

interface Store<Ref> {
  get: (ref: Ref) => Promise<{ folder: string }>;
  read: (ref: Ref, file: string) => Promise<Buffer>;
  attach: (ref: Ref, item: string, title: string, bytes: Uint8Array) => Promise<void>;
  detach: (ref: Ref, file: string) => Promise<void>;
}

const heldIn = <Ref>(store: Store<Ref>, ref: Ref, name: string): HeldPapers => ({
  name,
  folder: async () => (await store.get(ref)).folder,
  read: (file) => store.read(ref, file),
  attach: (...paper) => store.attach(ref, ...paper),
  detach: (file) => store.detach(ref, file),
});

/** An order and a voucher keep their papers alike. */
export function papersOf(school: SchoolArchive, caller: { serverId: string }, holder: Holder): HeldPapers {
  return 'voucher' in holder
    ? heldIn(school.vouchers, holder.voucher, holder.voucher.no)
    : heldIn(school, askedBy(caller, holder), holder.orderNo);
}
