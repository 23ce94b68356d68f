import { createTheme, type CSSVariablesResolver } from '@mantine/core';

export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  primaryColor: 'brand',
  primaryShade: { light: 7, dark: 6 },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  colors: {
    brand: [
      '#edf4ff',
      '#dae7fb',
      '#b3cdf4',
      '#8ab1ee',
      '#6a9ce9',
      '#4583e0',
      '#276cd0',
      '#1c5cb8',
      '#164d9b',
      '#103f80',
    ],
    dark: [
      '#dfe3e8',
      '#c1c7cf',
      '#aab2bc',
      '#79828e',
      '#3b424b',
      '#30363e',
      '#262b32',
      '#1e2228',
      '#16191d',
      '#101215',
    ],
  },
  headings: {
    fontWeight: '650',
    sizes: {
      h1: { fontSize: 'calc(1.375rem * var(--mantine-scale))', lineHeight: '1.3' },
      h2: { fontSize: 'calc(1rem * var(--mantine-scale))', lineHeight: '1.4' },
      h3: { fontSize: 'calc(0.875rem * var(--mantine-scale))', lineHeight: '1.4' },
    },
  },
  components: {
    Text: { defaultProps: { size: 'sm' } },
    Anchor: { defaultProps: { size: 'sm' } },
    Paper: { defaultProps: { radius: 'md' } },
    Badge: {
      defaultProps: { variant: 'light', radius: 'sm' },
      styles: { root: { textTransform: 'none', fontWeight: 600 } },
    },
    Chip: { vars: () => ({ root: { '--chip-padding': '14px' } }) },
    // The placeholder is a child that a menu may not have, and keeps the focus from the first item.
    Menu: { defaultProps: { withInitialFocusPlaceholder: false } },
    Modal: {
      defaultProps: {
        centered: true,
        closeOnClickOutside: false,
        // Its lock adds a style sheet, which restyles every element. A rule in global.css does the job.
        lockScroll: false,
        closeButtonProps: { 'aria-label': 'Tutup' },
      },
      styles: { title: { fontWeight: 650 } },
    },
    Notification: { styles: { description: { color: 'var(--mantine-color-text)' } } },
    // The list stays mounted while closed, or the arrow key that opens it would find no option to mark.
    Select: { defaultProps: { allowDeselect: false, checkIconPosition: 'right' } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ['label', 'input', 'description', 'error'] } },
  },
});

/** Mantine's own greys and tints fall short of the contrast that small text needs. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--app-canvas': '#f5f7fa',
    '--app-practice': '#fff8e1',
    '--mantine-color-text': '#1b2330',
    '--mantine-color-dimmed': '#5a6473',
    '--mantine-color-placeholder': '#6b7482',
    '--mantine-color-error': '#c42b2b',
    '--mantine-color-red-text': '#c42b2b',
    '--mantine-color-red-filled': '#c42b2b',
    '--mantine-color-red-filled-hover': '#a82222',
    '--mantine-color-red-light-color': '#a82222',
    '--mantine-color-green-text': '#1d6b31',
    '--mantine-color-green-light-color': '#1d6b31',
    '--mantine-color-orange-text': '#9a3f00',
    '--mantine-color-orange-light-color': '#9a3f00',
    '--mantine-color-yellow-light-color': '#6f4a00',
  },
  dark: {
    '--app-canvas': '#16191d',
    '--app-practice': '#2b2614',
    '--mantine-color-error': '#ff8f8f',
    '--mantine-color-anchor': '#8ab1ee',
    '--mantine-color-placeholder': '#969ea9',
    '--mantine-color-red-filled': '#c42b2b',
    // Its dark tints are so strong that a warning reads as an error.
    '--mantine-color-brand-light': '#1f3250',
    '--mantine-color-brand-light-color': '#b3cdf4',
    '--mantine-color-gray-light': '#30363e',
    '--mantine-color-gray-light-hover': '#3b424b',
    '--mantine-color-green-light': '#1f3a28',
    '--mantine-color-green-light-color': '#9be3aa',
    '--mantine-color-orange-light': '#45301b',
    '--mantine-color-orange-light-color': '#ffc58a',
    '--mantine-color-red-light': '#4a2326',
    '--mantine-color-red-light-color': '#ffb3b3',
    '--mantine-color-yellow-light': '#3d371a',
    '--mantine-color-yellow-light-hover': '#4d4520',
    '--mantine-color-yellow-light-color': '#ffe49a',
  },
});
