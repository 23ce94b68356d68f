// Asks the address in the PC's policy whether there is a newer release. The app never installs one itself.
import isNewer from 'semver/functions/gt';
import { z } from 'zod';
import type { NewRelease } from '@/shared/bridge/state';
import { outsideLink } from '@/shared/domain/outside-link';
import type { Network } from '../backend/network';
import { readJson } from '../storage/stored-json';

const HOUR_MS = 3_600_000;
const MAX_REDIRECTS = 5;

const announcement = z.object({ version: z.string().max(60), url: z.string().optional() });

export class ReleaseWatcher {
  newer: NewRelease | null = null;
  private timer: NodeJS.Timeout | undefined;
  private isStopped = false;

  constructor(
    private readonly address: string | null,
    private readonly version: string,
    private readonly network: Network,
    private readonly onChange: () => void,
  ) {}

  /** Asks now, and then daily. A failure is nothing that the user could mend, so it is only tried again sooner. */
  start(): void {
    if (this.address === null || this.isStopped) return;
    const askAgainIn = (hours: number): void => {
      this.timer = setTimeout(() => this.start(), hours * HOUR_MS).unref();
    };
    this.ask(new URL(this.address)).then(
      () => askAgainIn(24),
      () => askAgainIn(1),
    );
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  private async ask(address: URL): Promise<void> {
    const { version, url } = announcement.parse(readJson(await this.fetch(address)));
    // The technician vouched for this site alone, so the answer cannot send users to an installer elsewhere.
    const page = url === undefined ? null : URL.parse(url, address.href);
    const link = page?.hostname === address.hostname ? (outsideLink(page.href)?.href ?? null) : null;
    this.newer = isNewer(version, this.version) ? { version: version.replace(/^v/, ''), link } : null;
    this.onChange();
  }

  /** Nothing of the user's goes along, not even the version in use. */
  private async fetch(url: URL, redirects = 0): Promise<Buffer> {
    const { status, headers, body } = await this.network.send({
      method: 'GET',
      url,
      headers: {},
      body: null,
      jar: null,
      isTransfer: false,
      changesState: false,
    });
    if (status === 200) return body;
    const next = headers.location === undefined ? null : new URL(headers.location, url);
    if (!next || redirects === MAX_REDIRECTS || ![url.protocol, 'https:'].includes(next.protocol))
      throw new Error(`The address answered ${status}.`);
    return this.fetch(next, redirects + 1);
  }
}
