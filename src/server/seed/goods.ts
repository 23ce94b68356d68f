// What the practice shops sell. Brands, publishers, titles and prices are made up.
import type { Rupiah } from '@/shared/domain/money';
import type { Row } from '../db/tables';
import type { ColourName, DrawingName } from '../pictures/pictures';

/** The price is before tax. Without a colour, each shop's picture has another. */
export type Good = [name: string, price: Rupiah, unit: string, grams: number, DrawingName, ColourName?];

export interface Shelf {
  category: [parent: string, child: string];
  brand: string;
  shops: number[];
  about: string;
  kind?: Row<'products'>['kind'];
  warranty?: string;
  imported?: boolean;
  secondhand?: boolean;
  /** The price covers delivery. */
  delivered?: boolean;
  goods: Good[];
}

// prettier-ignore
export const SHELVES: readonly Shelf[] = [
  { category: ['Alat Tulis Kantor', 'Kertas'], brand: 'Kertasari', shops: [1, 2, 3, 8], about: 'Permukaan halus, cocok untuk cetak, fotokopi dan administrasi sekolah.', goods: [
    ['Kertas HVS A4 70 gsm', 50_000, 'rim', 2200, 'ream'], ['Kertas HVS A4 80 gsm', 57_000, 'rim', 2500, 'ream'],
    ['Kertas HVS F4 70 gsm', 56_500, 'rim', 2500, 'ream'], ['Kertas HVS F4 80 gsm', 64_000, 'rim', 2850, 'ream'],
    ['Kertas Buffalo Warna Isi 100', 32_000, 'pak', 1100, 'sheets'], ['Kertas Foto Glossy A4 Isi 20', 27_500, 'pak', 300, 'sheets'],
    ['Kertas Folio Bergaris Isi 100', 29_000, 'pak', 900, 'sheets'], ['Amplop Putih Isi 100', 21_000, 'kotak', 420, 'envelope'],
  ] },
  { category: ['Alat Tulis Kantor', 'Pena dan Spidol'], brand: 'Goresa', shops: [1, 2, 3, 5], about: 'Nyaman digenggam dan awet untuk pemakaian harian di kelas.', goods: [
    ['Spidol Papan Tulis Hitam', 8550, 'buah', 25, 'marker', 'black'], ['Spidol Papan Tulis Biru', 8550, 'buah', 25, 'marker', 'blue'],
    ['Spidol Papan Tulis Merah', 8550, 'buah', 25, 'marker', 'red'], ['Spidol Permanen Hitam', 7500, 'buah', 25, 'marker', 'black'],
    ['Tinta Isi Ulang Spidol 20 ml', 16_000, 'botol', 45, 'ink'], ['Pulpen Gel 0,5 mm Isi 12', 30_000, 'lusin', 140, 'pens'],
    ['Pulpen Biru 0,7 mm Isi 12', 22_000, 'lusin', 110, 'pens', 'blue'], ['Pensil 2B Isi 12', 36_000, 'lusin', 90, 'pencil'],
    ['Krayon 24 Warna', 46_000, 'set', 330, 'crayons'], ['Pensil Warna 12 Batang', 24_000, 'set', 120, 'crayons'],
  ] },
  { category: ['Alat Tulis Kantor', 'Perlengkapan Meja'], brand: 'Rapika', shops: [1, 2, 3, 8], about: 'Perlengkapan dasar untuk ruang guru dan tata usaha.', goods: [
    ['Penghapus Papan Tulis Magnet', 11_000, 'buah', 60, 'eraser'], ['Penghapus Pensil Isi 20', 28_000, 'kotak', 260, 'eraser'],
    ['Penggaris Set Geometri', 14_500, 'set', 90, 'ruler'], ['Gunting Kantor 21 cm', 17_500, 'buah', 85, 'scissors'],
    ['Stapler Sedang No. 10', 19_000, 'buah', 110, 'stapler'], ['Stapler Jilid Besar', 165_000, 'buah', 1200, 'stapler'],
    ['Lem Serbaguna 150 ml', 12_000, 'botol', 180, 'glue'], ['Lakban Bening 48 mm', 13_000, 'rol', 160, 'tape'],
    ['Bak Stempel dan Tinta', 23_000, 'set', 150, 'stamp'], ['Kalkulator Meja 12 Digit', 89_000, 'buah', 210, 'calculator'],
  ] },
  { category: ['Alat Tulis Kantor', 'Arsip dan Buku Tulis'], brand: 'Arsipa', shops: [1, 3, 8, 5], about: 'Menjaga catatan dan berkas sekolah tetap rapi.', goods: [
    ['Ordner Folio 7 cm', 27_000, 'buah', 480, 'binder'], ['Map Plastik Kancing Isi 12', 42_000, 'lusin', 450, 'folder'],
    ['Stopmap Folio Isi 50', 48_000, 'pak', 1500, 'folder'], ['Buku Tulis 38 Lembar Isi 10', 34_000, 'pak', 800, 'notebook'],
    ['Buku Kas Folio 100 Lembar', 26_000, 'buah', 520, 'notebook'], ['Buku Agenda Guru', 31_000, 'buah', 350, 'notebook'],
    ['Buku Gambar A3 Isi 5', 39_000, 'pak', 850, 'notebook'],
  ] },
  { category: ['Buku', 'Buku Bacaan'], brand: 'Penerbit Tunas Contoh', kind: 'Buku', shops: [1, 2, 5], about: 'Bacaan bergambar untuk perpustakaan dan pojok baca.', goods: [
    ['Buku Cerita Rakyat Nusantara', 35_000, 'eksemplar', 300, 'book'], ['Buku Dongeng Satwa Rimba', 32_000, 'eksemplar', 220, 'openBook'],
    ['Buku Kisah Pahlawan dari Timur', 44_000, 'eksemplar', 310, 'book'], ['Buku Petualangan di Kebun Sekolah', 29_000, 'eksemplar', 190, 'openBook'],
    ['Buku Kumpulan Pantun Anak', 27_000, 'eksemplar', 170, 'book'], ['Komik Sains Air dan Cuaca', 52_000, 'eksemplar', 280, 'openBook'],
  ] },
  { category: ['Buku', 'Buku Pelajaran'], brand: 'Penerbit Cakrawala Contoh', kind: 'Buku', shops: [2, 3, 5], about: 'Materi, contoh soal dan kegiatan untuk satu tahun ajaran.', goods: [
    ['Buku Matematika SD Kelas 1', 42_000, 'eksemplar', 380, 'book'], ['Buku Matematika SD Kelas 4', 48_000, 'eksemplar', 430, 'book'],
    ['Buku Bahasa Indonesia SD Kelas 2', 41_000, 'eksemplar', 370, 'book'], ['Buku IPAS SD Kelas 5', 53_000, 'eksemplar', 460, 'book'],
    ['Buku Pendidikan Pancasila SD Kelas 6', 39_000, 'eksemplar', 350, 'book'], ['Buku IPA SMP Kelas 7', 61_000, 'eksemplar', 520, 'book'],
    ['Buku Bahasa Inggris SMP Kelas 8', 58_000, 'eksemplar', 480, 'book'], ['Buku Informatika SMA Kelas 10', 72_000, 'eksemplar', 560, 'book'],
  ] },
  { category: ['Buku', 'Buku Referensi'], brand: 'Penerbit Cakrawala Contoh', kind: 'Buku', shops: [2, 3, 5], about: 'Rujukan bersampul tebal untuk guru dan siswa.', goods: [
    ['Kamus Bahasa Indonesia Pelajar', 95_000, 'eksemplar', 850, 'books'], ['Kamus Inggris-Indonesia Bergambar', 110_000, 'eksemplar', 900, 'books'],
    ['Atlas Indonesia dan Dunia', 68_000, 'eksemplar', 540, 'openBook'], ['Ensiklopedia Sains Anak 5 Jilid', 640_000, 'set', 4200, 'books'],
  ] },
  { category: ['Elektronik', 'Komputer'], brand: 'Nusabita', shops: [4, 2, 3, 7], warranty: '2 tahun', about: 'Siap dipakai untuk asesmen, laboratorium komputer dan administrasi.', goods: [
    ['Laptop Pelajar 14 inci 8 GB/256 GB', 5_950_000, 'unit', 2400, 'laptop'], ['Laptop Guru 14 inci 16 GB/512 GB', 9_400_000, 'unit', 2500, 'laptop'],
    ['Laptop Multimedia 15 inci 16 GB/1 TB', 13_750_000, 'unit', 3100, 'laptop'], ['Komputer All-in-One 22 inci', 8_600_000, 'unit', 7200, 'monitor'],
    ['Tablet Belajar 10 inci 128 GB', 2_650_000, 'unit', 850, 'tablet'], ['Monitor LED 24 inci', 1_480_000, 'unit', 4300, 'monitor'],
  ] },
  { category: ['Elektronik', 'Proyektor dan Audio'], brand: 'Sorotama', shops: [4, 2, 7], warranty: '1 tahun', imported: true, about: 'Untuk ruang kelas, aula dan lapangan upacara.', goods: [
    ['Proyektor XGA 3.600 Lumen', 5_600_000, 'unit', 3600, 'projector'], ['Proyektor Full HD 4.200 Lumen', 9_850_000, 'unit', 4200, 'projector'],
    ['Layar Proyektor Tripod 70 inci', 690_000, 'unit', 7500, 'screen'], ['Papan Interaktif 65 inci', 27_500_000, 'unit', 48_000, 'monitor'],
    ['Speaker Portabel 12 inci', 2_150_000, 'unit', 13_000, 'speaker'], ['Mikrofon Nirkabel Ganda', 620_000, 'set', 1300, 'microphone'],
  ] },
  { category: ['Elektronik', 'Printer dan Tinta'], brand: 'Cetaka', shops: [4, 1, 3, 8], imported: true, about: 'Hasil tajam dan hemat untuk soal, rapor dan surat.', goods: [
    ['Printer Tangki Tinta Multifungsi', 2_550_000, 'unit', 5800, 'printer'], ['Printer Laser Hitam Putih', 1_950_000, 'unit', 6500, 'printer'],
    ['Tinta Printer Hitam 70 ml', 88_000, 'botol', 120, 'ink', 'black'], ['Tinta Printer Set 4 Warna', 335_000, 'set', 480, 'ink'],
  ] },
  { category: ['Elektronik', 'Aksesori dan Jaringan'], brand: 'Sambunga', shops: [4, 2, 3], warranty: '1 tahun', imported: true, about: 'Tinggal pasang, tanpa pengaturan rumit.', goods: [
    ['Router Wi-Fi Dua Pita', 465_000, 'unit', 650, 'router'], ['Keyboard dan Mouse USB', 145_000, 'set', 700, 'keyboard'],
    ['Flashdisk 64 GB', 92_000, 'buah', 30, 'flashDrive'], ['Kipas Angin Berdiri 16 inci', 345_000, 'unit', 5200, 'fan'],
  ] },
  { category: ['Mebel', 'Meja dan Kursi'], brand: 'Kayuwana', shops: [6, 2, 7], warranty: '1 tahun', delivered: true, about: 'Rangka kokoh dan sudut tumpul. Harga sudah termasuk pengiriman.', goods: [
    ['Kursi Siswa Rangka Besi', 325_000, 'buah', 5500, 'chair'], ['Meja Siswa Kayu', 520_000, 'buah', 12_000, 'desk'],
    ['Set Meja dan Kursi Siswa', 815_000, 'set', 17_500, 'desk'], ['Meja Guru Tiga Laci', 1_450_000, 'buah', 32_000, 'desk'],
    ['Kursi Guru Berbantalan', 560_000, 'buah', 7000, 'chair'], ['Meja Baca Perpustakaan', 1_780_000, 'buah', 36_000, 'desk'],
  ] },
  { category: ['Mebel', 'Lemari dan Papan'], brand: 'Kayuwana', shops: [6, 2, 7], warranty: '1 tahun', about: 'Dikirim sudah terakit dan siap dipakai.', goods: [
    ['Lemari Arsip Besi Dua Pintu', 2_650_000, 'unit', 48_000, 'cabinet'], ['Loker Siswa 12 Pintu', 2_950_000, 'unit', 52_000, 'cabinet'],
    ['Rak Buku Perpustakaan', 1_550_000, 'unit', 34_000, 'shelf'], ['Rak Pojok Baca', 680_000, 'unit', 14_000, 'shelf'],
    ['Papan Tulis Whiteboard 120 x 240 cm', 1_050_000, 'buah', 18_000, 'whiteboard'], ['Papan Pengumuman 90 x 120 cm', 420_000, 'buah', 7000, 'whiteboard'],
  ] },
  { category: ['Olahraga dan Seni', 'Olahraga'], brand: 'Tangkasa', shops: [7, 2, 3], about: 'Untuk pelajaran olahraga dan kegiatan ekstrakurikuler.', goods: [
    ['Bola Sepak Ukuran 5', 175_000, 'buah', 450, 'ball'], ['Bola Futsal Ukuran 4', 165_000, 'buah', 440, 'ball'],
    ['Bola Basket Ukuran 6', 195_000, 'buah', 600, 'basketball', 'orange'], ['Raket Bulu Tangkis', 135_000, 'buah', 220, 'racket'],
    ['Kerucut Latihan Isi 10', 85_000, 'set', 1300, 'cone'], ['Matras Senam 200 x 100 cm', 720_000, 'buah', 8000, 'mat'],
  ] },
  { category: ['Olahraga dan Seni', 'Seni dan Upacara'], brand: 'Swaraga', shops: [7, 2, 8], about: 'Untuk pentas seni, lomba dan upacara sekolah.', goods: [
    ['Gitar Akustik Pelajar', 640_000, 'buah', 2600, 'guitar'], ['Ukulele Sopran', 185_000, 'buah', 650, 'guitar'],
    ['Piala Lomba Juara 1-3', 210_000, 'set', 1900, 'trophy'], ['Bendera Merah Putih 120 x 180 cm', 65_000, 'lembar', 220, 'flag', 'blue'],
  ] },
  { category: ['Alat Peraga', 'Laboratorium IPA'], brand: 'Telitia', shops: [7, 2, 4], warranty: '6 bulan', about: 'Disertai panduan percobaan berbahasa Indonesia.', goods: [
    ['Mikroskop Siswa 640x', 1_350_000, 'unit', 3200, 'microscope'], ['Mikroskop Binokuler 1.000x', 4_900_000, 'unit', 5600, 'microscope'],
    ['Set Gelas Ukur dan Labu', 285_000, 'set', 1400, 'flask'], ['Kit Percobaan IPA SD', 1_850_000, 'set', 6200, 'flask'],
  ] },
  { category: ['Alat Peraga', 'Peraga Kelas'], brand: 'Telitia', shops: [7, 2, 5], about: 'Membantu siswa belajar dengan melihat dan memegang.', goods: [
    ['Globe Diameter 30 cm', 245_000, 'buah', 1300, 'globe'], ['Balok Bangun Ruang', 175_000, 'set', 1600, 'blocks'],
    ['Balok Susun PAUD Isi 100', 260_000, 'set', 3400, 'blocks'], ['Penggaris Papan Tulis Set', 125_000, 'set', 950, 'ruler'],
  ] },
  { category: ['Kebersihan dan UKS', 'Kebersihan'], brand: 'Resika', shops: [3, 1, 7, 2], about: 'Untuk piket kelas dan kebersihan lingkungan sekolah.', goods: [
    ['Sapu Lantai Ijuk', 28_000, 'buah', 480, 'broom'], ['Sapu Lidi Bertangkai', 22_000, 'buah', 620, 'broom'],
    ['Ember Plastik 20 Liter', 36_000, 'buah', 650, 'bucket'], ['Tempat Sampah Pilah 50 Liter', 165_000, 'buah', 2700, 'bin'],
    ['Cairan Pembersih Lantai 4 Liter', 58_000, 'jeriken', 4200, 'soap'], ['Sabun Cuci Tangan 500 ml', 24_000, 'botol', 560, 'soap'],
  ] },
  { category: ['Kebersihan dan UKS', 'Perlengkapan UKS'], brand: 'Sehata', shops: [3, 2, 7], about: 'Untuk pertolongan pertama di sekolah.', goods: [
    ['Kotak P3K Lengkap', 215_000, 'set', 1500, 'firstAid', 'green'], ['Tas P3K Kegiatan Lapangan', 295_000, 'set', 1800, 'firstAid', 'teal'],
    ['Cairan Antiseptik Tangan 500 ml', 38_000, 'botol', 540, 'soap'], ['Matras Istirahat UKS', 480_000, 'buah', 5200, 'mat'],
  ] },
  { category: ['Jasa', 'Percetakan'], brand: 'UMUM', kind: 'Jasa', shops: [8, 1, 5], about: 'Kirim naskah melalui catatan pesanan. Hasilnya diantar penyedia.', goods: [
    ['Jasa Cetak Spanduk', 28_000, 'meter', 0, 'banner'], ['Jasa Cetak Piagam', 6500, 'lembar', 0, 'certificate'],
    ['Jasa Penggandaan Soal Ujian', 350, 'lembar', 0, 'printer'], ['Jasa Jilid Laporan', 25_000, 'buku', 0, 'books'],
    ['Jasa Pembuatan Stempel Sekolah', 95_000, 'buah', 0, 'stamp'],
  ] },
  { category: ['Jasa', 'Perawatan'], brand: 'UMUM', kind: 'Jasa', shops: [4, 6, 7], about: 'Teknisi datang ke sekolah. Suku cadang tidak termasuk.', goods: [
    ['Jasa Servis Komputer', 175_000, 'unit', 0, 'tools'], ['Jasa Pemasangan Jaringan', 250_000, 'titik', 0, 'router'],
    ['Jasa Perbaikan Mebel Kelas', 85_000, 'buah', 0, 'tools'], ['Jasa Servis Proyektor', 325_000, 'unit', 0, 'projector'],
  ] },
  { category: ['Elektronik', 'Komputer'], brand: 'Nusabita', shops: [4, 2, 7], warranty: '3 bulan', secondhand: true, about: 'Bekas pakai kantor, sudah diperiksa dan dibersihkan.', goods: [
    ['Komputer Meja Bekas 8 GB/256 GB', 2_300_000, 'unit', 8500, 'monitor'], ['Monitor LED Bekas 19 inci', 520_000, 'unit', 3400, 'monitor'],
  ] },
  { category: ['Mebel', 'Lemari dan Papan'], brand: 'Kayuwana', shops: [6, 2, 7], secondhand: true, about: 'Bekas pakai, sudah dicat ulang dan masih kokoh.', goods: [
    ['Lemari Kelas Kayu Bekas', 850_000, 'unit', 38_000, 'cabinet'],
  ] },
];
