// The channels for the operator's own site. Main alone knows its addresses and holds what is downloaded there.
import { z } from 'zod';
import { channel, name, ofAccount, ofOrder } from './pieces';

const visit = z.object({
  page: z.enum(['home', 'checkout']),
  /** What the user will have to type there. The window's menu copies each. */
  atHand: z.array(z.object({ label: z.string().max(500), text: z.string().max(2000) })).max(200),
});
export type SiteVisit = z.infer<typeof visit>;

const ofDownload = z.object({ downloadId: z.uuid() });

export const siteChannels = {
  /** Answers when the window has closed: true when it signed someone in. */
  'site.signIn': channel(z.object({ serverId: name, role: z.enum(['buyer', 'seller']) })).answers<boolean>(),
  /** Answers when the window has closed. */
  'site.visit': channel(ofAccount.extend(visit.shape)),
  'site.show': channel(ofAccount),
  'site.close': channel(ofAccount),
  /** Answers with a handle for `documents.open` and `documents.save`. */
  'site.holdDownload': channel(ofAccount.extend(ofDownload.shape)).answers<string>(),
  'site.archiveDownload': channel(ofOrder.extend({ ...ofDownload.shape, orderId: name, item: name })),
};

export interface Download {
  id: string;
  fileName: string;
  isPdf: boolean;
}
