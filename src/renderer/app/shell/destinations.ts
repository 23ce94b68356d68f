import {
  IconArchive,
  IconArrowsDiff,
  IconBell,
  IconBook2,
  IconBuildingStore,
  IconCash,
  IconChartPie,
  IconChecklist,
  IconClipboardList,
  IconHistory,
  IconHome,
  IconLayoutGrid,
  IconLayoutList,
  IconListCheck,
  IconMessageExclamation,
  IconMessageQuestion,
  IconMessages,
  IconPackage,
  IconReportMoney,
  IconReportSearch,
  IconShoppingCart,
  IconStar,
  IconTag,
  IconWallet,
  type Icon,
} from '@tabler/icons-react';
import { sum } from '@/shared/domain/money';
import type { ShopTaskKind } from '@/shared/domain/selling/shop-queue';
import { useOrdersOverview } from '../../features/orders/overview/use-all-orders';
import { useShopTasks } from '../../features/selling/dashboard/use-shop-tasks';
import { useAccount, useAppState, useDialect } from '../../lib/session';
import { useNeedsRegistration } from '../../lib/use-own-shop';
import { useRead } from '../../lib/use-read';

export interface Destination {
  to: string;
  label: string;
  icon: Icon;
  count?: number | null;
  /** The heading of the group that begins with it. An empty one is only a gap. */
  heading?: string;
}

const HOME = { to: '/', label: 'Beranda', icon: IconHome };
const CATALOGUE = { to: '/katalog', label: 'Katalog', icon: IconLayoutGrid };
const ORDERS = { to: '/pesanan', label: 'Pesanan', icon: IconClipboardList };
const NEGOTIATIONS = { to: '/negosiasi', label: 'Negosiasi', icon: IconMessages };

const SHOP: Destination[] = [
  HOME,
  ORDERS,
  NEGOTIATIONS,
  { to: '/perbandingan', label: 'Perbandingan', icon: IconArrowsDiff },
  { to: '/komplain', label: 'Komplain', icon: IconMessageExclamation },
  { to: '/pertanyaan', label: 'Pertanyaan', icon: IconMessageQuestion },
  { to: '/ulasan', label: 'Ulasan', icon: IconStar },
  { to: '/produk-saya', label: 'Produk', icon: IconPackage },
  { to: '/etalase', label: 'Etalase', icon: IconLayoutList },
  { to: '/piutang', label: 'Piutang', icon: IconCash },
  { to: '/penjualan', label: 'Penjualan', icon: IconReportMoney },
  { to: '/dompet', label: 'Dompet', icon: IconWallet },
  { to: '/profil-toko', label: 'Profil toko', icon: IconBuildingStore },
  CATALOGUE,
];

const COUNTED_AT: Record<ShopTaskKind, string> = {
  confirm: '/pesanan',
  ship: '/pesanan',
  cancellation: '/pesanan',
  change: '/pesanan',
  return: '/pesanan',
  negotiation: '/negosiasi',
  comparison: '/perbandingan',
  complaint: '/komplain',
  question: '/pertanyaan',
  followUp: '/piutang',
};

/** Where the account on screen can go. */
export function useDestinations(): Destination[] {
  const role = useAccount()?.role;
  const hasArchiveProblem = useAppState().archiveProblem !== null;
  const badge = { enabled: role === 'buyer', quiet: true };
  const carts = useRead('carts.list', {}, badge).data;
  const unread = useRead('notifications.unreadCount', {}, badge).data;
  const hasWallet = useDialect().hasWallet;
  const needsRegistration = useNeedsRegistration();
  const isShop = role === 'seller' && !needsRegistration;
  const { tasks } = useShopTasks(useOrdersOverview(isShop).data?.open ?? [], isShop);
  if (needsRegistration)
    return [{ to: '/daftar-toko', label: 'Daftarkan toko', icon: IconBuildingStore }, CATALOGUE];
  if (role === 'seller')
    return SHOP.filter(({ to }) => hasWallet || to !== '/dompet').map((each) => ({
      ...each,
      count: tasks.filter(({ kind }) => COUNTED_AT[kind] === each.to).length,
    }));
  return [
    HOME,
    { ...CATALOGUE, heading: 'Belanja' },
    { to: '/toko', label: 'Toko', icon: IconBuildingStore },
    { to: '/daftar-belanja', label: 'Belanja dari daftar', icon: IconListCheck },
    {
      to: '/cart',
      label: 'Keranjang',
      icon: IconShoppingCart,
      count: carts && sum(carts.rows.map(({ items }) => items.length)),
    },
    NEGOTIATIONS,
    ORDERS,
    { to: '/anggaran', label: 'Anggaran', icon: IconChartPie, heading: 'Pembukuan' },
    { to: '/buku-kas', label: 'Buku kas', icon: IconBook2 },
    { to: '/periksa', label: 'Periksa', icon: IconChecklist },
    { to: '/cari-belanja', label: 'Cari belanja', icon: IconReportSearch },
    { to: '/aset', label: 'Aset', icon: IconTag },
    { to: '/arsip', label: 'Arsip dan SPJ', icon: IconArchive, count: hasArchiveProblem ? 1 : null },
    { to: '/notifikasi', label: 'Notifikasi', icon: IconBell, count: unread, heading: '' },
    { to: '/aktivitas', label: 'Aktivitas', icon: IconHistory },
  ];
}
