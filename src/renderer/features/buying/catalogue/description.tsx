import { Text, Typography } from '@mantine/core';
import DOMPurify from 'dompurify';
import { useCallback, type MouseEvent, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { showError } from '@/renderer/ui/toast';
import { markupOf } from '@/shared/domain/markup';
import { outsideLink, type OutsideLink } from '@/shared/domain/outside-link';
import classes from './description.module.css';

const TAGS =
  'p div br hr b strong i em u s sub sup ul ol li h1 h2 h3 h4 h5 h6 blockquote pre table thead tbody tr th td a';

function sanitise(html: string): DocumentFragment {
  const fragment =
    DOMPurify.sanitize(html, {
      ALLOWED_TAGS: TAGS.split(' '),
      ALLOWED_ATTR: ['href', 'colspan', 'rowspan'],
      ALLOW_DATA_ATTR: false,
      ALLOW_ARIA_ATTR: false,
      RETURN_DOM_FRAGMENT: true,
    }) ?? new DocumentFragment();
  for (const anchor of fragment.querySelectorAll('a')) {
    if (!outsideLink(anchor.getAttribute('href') ?? '')) anchor.replaceWith(...anchor.childNodes);
  }
  // A shop's headings rank below the page's own.
  for (const heading of fragment.querySelectorAll('h1, h2, h3, h4, h5, h6')) heading.ariaLevel = '3';
  return fragment;
}

/** A link's text can say anything, so the user sees where it really goes. */
async function follow({ href, kind, destination }: OutsideLink): Promise<void> {
  const agreed = await askToConfirm({
    title: kind === 'mail' ? 'Tulis e-mail?' : 'Buka di peramban?',
    message: (
      <div className={classes.address}>
        Tautan dari penjual ini menuju <b>{destination}</b>, di luar SIPLah.
        <Text size="sm" c="dimmed" mt="xs" lineClamp={4}>
          {href}
        </Text>
      </div>
    ),
    confirmLabel: 'Buka',
  });
  if (agreed) await invoke('app.openLink', { url: href });
}

function onClick(event: MouseEvent): void {
  const anchor = event.target instanceof Element ? event.target.closest('a') : null;
  if (!anchor) return;
  event.preventDefault();
  const link = outsideLink(anchor.href);
  if (link) follow(link).catch(showError);
}

/** The only place where a backend's HTML is shown as anything but text. */
export function Description({ text }: { text: string }): ReactNode {
  const fill = useCallback((box: HTMLElement | null) => box?.replaceChildren(sanitise(text)), [text]);
  const markup = markupOf(text);
  const shared = { className: classes.description, 'data-markup': markup };
  return markup === 'plain' ? (
    <Text {...shared}>{text}</Text>
  ) : (
    <Typography {...shared} ref={fill} onClick={onClick} />
  );
}
