import { Box, Button, Group, Menu, SimpleGrid, Text } from '@mantine/core';
import { IconCategory, IconChevronRight } from '@tabler/icons-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Link } from 'react-router';
import { cataloguePath } from '@/renderer/lib/paths';
import { useRead } from '@/renderer/lib/use-read';
import { Loaded } from '@/renderer/ui/loaded';
import { Picture } from '@/renderer/ui/picture';
import type { Category } from '@/shared/api/catalogue';

function Subcategories({ parent }: { parent: Category }): ReactNode {
  const children = useRead('catalogue.categories', { parent: parent.id });
  return (
    <Box flex={1} p="xs">
      <Text fw={650} mb="xs">
        {parent.name}
      </Text>
      <Loaded query={children} height={120}>
        {(list) => (
          <SimpleGrid cols={2} spacing={4} verticalSpacing={4}>
            {list.map(({ id, name, image }) => (
              <Menu.Item
                key={id}
                data-child
                component={Link}
                to={cataloguePath({ cat: id, induk: parent.id })}
                leftSection={<Picture image={image} size={36} />}
              >
                {name}
              </Menu.Item>
            ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Box>
  );
}

function Panes(): ReactNode {
  const categories = useRead('catalogue.categories', {});
  const [pointed, setPointed] = useState<Category | null>(null);
  const panes = useRef<HTMLDivElement>(null);

  // Going down changes the right pane, so only a step sideways can reach a category's own children.
  function stepSideways({ key }: KeyboardEvent): void {
    if (key === 'ArrowRight') panes.current?.querySelector<HTMLElement>('[data-child]')?.focus();
    if (key === 'ArrowLeft') panes.current?.querySelector<HTMLElement>('[data-shown]')?.focus();
  }

  return (
    <Loaded query={categories} height={190}>
      {(list) => {
        const shown = pointed ?? list[0];
        return (
          <Group ref={panes} align="stretch" gap="xs" wrap="nowrap" onKeyDownCapture={stepSideways}>
            <Box w={240} flex="none" mah="70vh" style={{ overflowY: 'auto' }}>
              {list.map((category) => (
                <Menu.Item
                  key={category.id}
                  component={Link}
                  to={cataloguePath({ cat: category.id })}
                  data-shown={category === shown || undefined}
                  fw={category === shown ? 650 : undefined}
                  rightSection={<IconChevronRight size={14} />}
                  onMouseEnter={() => setPointed(category)}
                  onFocus={() => setPointed(category)}
                >
                  {category.name}
                </Menu.Item>
              ))}
            </Box>
            {shown && <Subcategories parent={shown} />}
          </Group>
        );
      }}
    </Loaded>
  );
}

/** The header's menu of categories. It opens on hover, and fetches nothing until then. */
export function CategoryMenu({ compact }: { compact: boolean }): ReactNode {
  return (
    <Menu
      trigger="click-hover"
      openDelay={120}
      closeDelay={250}
      position="bottom-start"
      width={680}
      shadow="md"
    >
      <Menu.Target>
        <Button variant="subtle" color="gray" c="inherit" px="xs" flex="none" aria-label="Semua kategori">
          <IconCategory size={18} />
          {!compact && <Box ml={6}>Kategori</Box>}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Panes />
      </Menu.Dropdown>
    </Menu>
  );
}
