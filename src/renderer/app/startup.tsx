import { Box, Button, Center, EmptyState, Group, Modal, Skeleton, Stack } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { invoke } from '../lib/bridge';
import { useSession } from '../lib/session';
import { showError } from '../ui/toast';
import { WelcomeNotice } from './welcome-notice';
import classes from './startup.module.css';

function ShellSkeleton(): ReactNode {
  return (
    <Group align="stretch" gap={0} h="100vh" wrap="nowrap" aria-hidden>
      <Stack w={216} p="md" bg="var(--mantine-color-body)">
        {[40, 28, 28, 28, 28].map((height, row) => (
          <Skeleton key={row} h={height} />
        ))}
      </Stack>
      <Stack flex={1} p="lg">
        <Skeleton h={36} w="50%" />
        <Skeleton h={120} />
        <Skeleton flex={1} />
      </Stack>
    </Group>
  );
}

/** Holds the screens back until main has started, with the welcome notice in front. */
export function Startup({ children }: { children: ReactNode }): ReactNode {
  const { state, startFailure, welcomeReopened } = useSession();

  if (startFailure) {
    return (
      <Center component="main" h="100vh" p="xl">
        <EmptyState
          role="alert"
          maw={560}
          color="red"
          variant="light"
          icon={<IconAlertTriangle />}
          title="Siplah Desktop tidak dapat dimulai"
          description={`${startFailure.message} Laporan untuk teknisi ada di menu Bantuan.`}
        />
      </Center>
    );
  }

  if (!state) {
    return (
      <>
        <ShellSkeleton />
        <Box className={classes.whileLoading}>
          <WelcomeNotice />
          <Button loading fullWidth mt="md">
            OK
          </Button>
        </Box>
      </>
    );
  }

  const dismiss = (): void => {
    useSession.setState({ welcomeReopened: false });
    invoke('app.welcomeRead', {}).catch(showError);
  };
  return (
    <>
      {state.welcomeRead ? children : <ShellSkeleton />}
      <Modal
        opened={!state.welcomeRead || welcomeReopened}
        onClose={dismiss}
        title="Selamat datang di Siplah Desktop"
        size="lg"
        withCloseButton={false}
        transitionProps={{ duration: 0 }}
      >
        <WelcomeNotice />
        <Button fullWidth mt="md" onClick={dismiss} data-autofocus>
          OK
        </Button>
      </Modal>
    </>
  );
}
