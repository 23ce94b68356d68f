import { Alert, Anchor, Text, type AnchorProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';

/** The small, dim line under a name or a control. */
export const Caption = Text.withProps({ size: 'xs', c: 'dimmed' });

/** A compact message among a screen's content. */
export const Notice = Alert.withProps({ p: 'xs' });

/** A link to another screen. */
export function TextLink(props: AnchorProps & Omit<LinkProps, keyof AnchorProps>): ReactNode {
  return <Anchor component={Link} {...props} />;
}
