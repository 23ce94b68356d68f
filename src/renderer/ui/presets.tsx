// Mantine's parts, set up the way that many screens use them.
import {
  ActionIcon,
  Alert,
  Anchor,
  Button,
  List,
  Modal,
  Text,
  type ActionIconProps,
  type AnchorProps,
  type ButtonProps,
  type ListProps,
  type ModalProps,
} from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';

/** The small, dim line under a name or a control. */
export const Caption = Text.withProps({ size: 'xs', c: 'dimmed' });

/** A compact message among a screen's content. */
export const Notice = Alert.withProps({ p: 'xs' });

export function TextLink(props: AnchorProps & Omit<LinkProps, keyof AnchorProps>): ReactNode {
  return <Anchor component={Link} {...props} />;
}

export function ButtonLink(props: ButtonProps & Omit<LinkProps, keyof ButtonProps>): ReactNode {
  return <Button component={Link} {...props} />;
}

interface IconButtonProps
  extends ActionIconProps, Pick<ComponentProps<'button'>, 'onClick' | 'tabIndex' | 'ref'> {
  icon: ReactNode;
  /** It has no text, so a screen reader says this. */
  label: string;
}

/** It is grey and has no frame, unless it is given a `variant`. */
export function IconButton({ icon, label, ...props }: IconButtonProps): ReactNode {
  return (
    <ActionIcon aria-label={label} {...(!props.variant && { variant: 'subtle', color: 'gray' })} {...props}>
      {icon}
    </ActionIcon>
  );
}

/** An item that is false is left out. */
export function TextList({ items, ...props }: ListProps & { items: readonly ReactNode[] }): ReactNode {
  return (
    <List size="sm" {...props}>
      {items.map((item, index) => item && <List.Item key={index}>{item}</List.Item>)}
    </List>
  );
}

/** A dialog that cannot be dismissed while it is `busy`. */
export function BusyModal({
  busy,
  ...modal
}: Omit<ModalProps, 'opened'> & { busy: boolean; opened?: boolean }): ReactNode {
  return <Modal opened closeOnEscape={!busy} withCloseButton={!busy} {...modal} />;
}
