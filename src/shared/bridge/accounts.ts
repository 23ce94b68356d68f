import { z } from 'zod';
import { channel, name, ofAccount, ofServer } from './pieces';
import { serverSettings } from './server-settings';

const signInMethod = z.union([
  z.object({ code: z.string() }),
  z.object({ token: z.string() }),
  /** With `store`, the seller's account is made first. */
  z.object({ email: z.string(), password: z.string(), store: z.string().optional() }),
]);
export type SignInMethod = z.infer<typeof signInMethod>;

export const accountChannels = {
  'accounts.signIn': channel(ofServer.extend({ method: signInMethod })),
  /** Answers when the identity window has closed: true when it signed someone in. */
  'accounts.signInWithDapodik': channel(ofServer).answers<boolean>(),
  'accounts.answerLink': channel(z.object({ linkId: name, accept: z.boolean() })),
  'accounts.switch': channel(ofAccount),
  /** Reads the account's name and shop again, after either has changed. */
  'accounts.refresh': channel(ofAccount),
  'servers.save': channel(z.object({ settings: serverSettings })),
  'servers.openSite': channel(
    ofServer.extend({ site: z.enum(['sellerSiteUrl', 'adminSiteUrl', 'inspectorSiteUrl']) }),
  ),
};
