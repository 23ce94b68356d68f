import { Box, Button, Group, Menu, SimpleGrid, Text } from '@mantine/core';
import { IconCategory, IconChevronRight } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Category } from '@/shared/api/catalogue';
import { cataloguePath } from '../../lib/paths';
import { useRead } from '../../lib/use-read';
import { Loaded } from '../../ui/loaded';
import { Picture } from '../../ui/picture';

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
  return (
    <Loaded query={categories} height={190}>
      {(list) => {
        const shown = pointed ?? list[0];
        return (
          <Group align="stretch" gap="xs" wrap="nowrap">
            <Box w={240} flex="none" mah="70vh" style={{ overflowY: 'auto' }}>
              {list.map((category) => (
                <Menu.Item
                  key={category.id}
                  component={Link}
                  to={cataloguePath({ cat: category.id })}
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
