// The channels for a school's letterhead and signers.
import { z } from 'zod';
import { STATIONERY_LIMITS, type Letterhead, type Signers, type Stationery } from '../domain/school-paper';
import { channel, ofSchool } from './pieces';

const line = z.string().trim().max(STATIONERY_LIMITS.line);
const longLine = z.string().trim().max(STATIONERY_LIMITS.address);
const logo = z.base64().max(STATIONERY_LIMITS.logo);

export const letterheadChanges = z
  .object({
    authority: longLine.refine((text) => text.split('\n').length <= STATIONERY_LIMITS.authorityLines),
    name: line.min(1),
    address: longLine,
    contact: longLine,
    place: line,
    leftLogo: logo,
    rightLogo: logo,
  })
  .partial() satisfies z.ZodType<Partial<Letterhead>>;

const signer = z.object({ name: line.min(1), id: z.string().trim().max(STATIONERY_LIMITS.id) }).nullable();
/** Null returns a signer to the cash book or the profile. */
export const signerChanges = z.object({ head: signer, treasurer: signer }).partial();

export interface StationeryView extends Stationery {
  /** Whom the cash book or the profile names, whatever the school has corrected. */
  found: Signers;
}

export const stationeryChannels = {
  /** The signers are those of that month, written `2026-03`, or else of the latest cash book before it. */
  'stationery.read': channel(
    ofSchool.extend({ month: z.string().regex(/^\d{4}-\d\d$/) }),
  ).answers<StationeryView>(),
  /** Only what is given is written, so that another PC's changes stay. */
  'stationery.save': channel(ofSchool.extend({ letterhead: letterheadChanges, signers: signerChanges })),
};
