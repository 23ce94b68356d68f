import { MantineProvider } from '@mantine/core';
import { useColorScheme } from '@mantine/hooks';
import { ModalsProvider } from '@mantine/modals';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { RouterProvider } from 'react-router/dom';
import { queryClient } from '../lib/query-client';
import { TOAST_FADE_MS } from '../ui/toast';
import { styleNonce } from './page-security';
import { router } from './router';
import { Startup } from './startup';
import { cssVariables, theme } from './theme';

export function App(): ReactNode {
  const scheme = useColorScheme(undefined, { getInitialValueInEffect: false });
  return (
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariables}
      forceColorScheme={scheme}
      getStyleNonce={() => styleNonce}
    >
      <QueryClientProvider client={queryClient}>
        <ModalsProvider>
          <Notifications
            position="bottom-left"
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
