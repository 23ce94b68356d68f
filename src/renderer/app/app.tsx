import { MantineProvider, type MantineColorSchemeManager } from '@mantine/core';
import { useColorScheme } from '@mantine/hooks';
import { ModalsProvider } from '@mantine/modals';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { RouterProvider } from 'react-router/dom';
import { queryClient } from '../lib/query-client';
import { useSession } from '../lib/session';
import { TOAST_FADE_MS } from '../ui/toast';
import { styleNonce } from './page-security';
import { router } from './router';
import { Startup } from './startup';
import { cssVariables, theme } from './theme';
import classes from './app.module.css';

const TEXT_SCALES = { normal: 1, large: 1.1, larger: 1.2 };

/** Main keeps the choice. Mantine's own manager would start up the browser's storage just to look for one. */
const noStorage: MantineColorSchemeManager = {
  get: (fallback) => fallback,
  set: () => undefined,
  subscribe: () => undefined,
  unsubscribe: () => undefined,
  clear: () => undefined,
};

export function App(): ReactNode {
  const scheme = useColorScheme(undefined, { getInitialValueInEffect: false });
  const chosen = useSession(({ state }) => state?.theme ?? 'system');
  const scale = TEXT_SCALES[useSession(({ state }) => state?.textSize ?? 'normal')];
  const scaled = useMemo(() => ({ ...theme, scale }), [scale]);
  return (
    <MantineProvider
      theme={scaled}
      cssVariablesResolver={cssVariables}
      colorSchemeManager={noStorage}
      forceColorScheme={chosen === 'system' ? scheme : chosen}
      getStyleNonce={() => styleNonce}
    >
      <QueryClientProvider client={queryClient}>
        <ModalsProvider>
          <Notifications
            position="bottom-left"
            className={classes.toasts}
            transitionDuration={TOAST_FADE_MS}
            limit={5}
            containerWidth={340}
          />
          <Startup>
            <RouterProvider router={router} />
          </Startup>
        </ModalsProvider>
      </QueryClientProvider>
    </MantineProvider>
  );
}
