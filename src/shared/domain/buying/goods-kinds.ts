// The kinds of goods that schools buy, one to a line, with the words that schools and shops use for them.
//
// - The first two names are what the catalogue is searched for, so they are the commonest in shops.
// - An indented line is a variety of the kind above it, the most usual first.
// - `~word` makes the kind above into this variety wherever it stands, as in "Spidol Snowman permanen".
// - A first name ending in `?` says too little alone: the words after it decide, as a book's title does.
// - A first name ending in `*` comes as a boxful, so "2 buah" means two boxes whatever they hold.
// - Spellings that sound alike, such as "clip" and "klip", need no entry. Abbreviations are in goods-words.ts.

const PAPER = `
kertas?, paper
  kertas hvs, hvs, kertas fotokopi, kertas print, kertas printer, kertas ketik, kertas duplikator, copy paper, sidu, paperone
  kertas warna, hvs warna, kertas hvs warna, kertas berwarna
  kertas buffalo, buffalo, bufallo, kertas cover, kertas jilid, kertas sampul
  kertas foto, photo paper, glossy paper, ~glossy
  kertas folio bergaris, double folio, folio bergaris, kertas bergaris, kertas double folio, kertas dobel folio, dobel folio, kertas polio bergaris
  kertas karton, karton, kertas manila, karton manila, manila
  kertas origami, origami, kertas lipat
  kertas buram, kertas koran, kertas stensil
  kertas concorde, kertas sertifikat, kertas piagam, concorde, kertas linen, kertas jeruk, ~kulit jeruk
  kertas stiker, sticker paper
  kertas karbon, karbon
  kertas krep, kertas crepe
  kertas kado, bungkus kado
  kertas asturo, asturo
  kertas plano, kertas flipchart
  kertas kalkir, kalkir
  kertas milimeter, milimeter blok, kertas grafik
  kertas thermal, kertas struk
  kertas continuous form, continuous form, kertas ncr
  kertas art paper, art paper, art carton
  kertas minyak, kertas wajik
  kertas lakmus, lakmus, indikator ph
  kertas saring
plastik mika, mika, kertas mika, mika jilid, plastik jilid, plastik cover, cover mika
plastik laminating, laminating film, kertas laminating, plastik laminasi
sampul buku, sampul plastik, sampul coklat, plastik sampul
amplop, envelope, sampul surat
sticky note*, post it, sticky notes, memo tempel, kertas memo, stick note
label*, stiker label, kertas label, label nama, label stiker
kuitansi, kwitansi, buku kuitansi, buku kwitansi, blanko kwitansi
nota, buku nota, nota kontan
meterai, materai, matrai
`;

const STATIONERY = `
pulpen, ballpoint, bolpoin, bolpen, pena, pen, ballpen, ball point, bolpoint, polpen, balpoin, gel pen, balliner, boxy
isi pulpen, refill pulpen, isi bolpoin, refill pen, tinta pulpen
pensil, pencil
pensil warna*, colour pencil, color pencil
pensil mekanik, mechanical pencil
isi pensil*, refill pensil
spidol, marker
  spidol papan tulis, spidol whiteboard, boardmarker, board marker, whiteboard marker, ~wb, ~non permanen
  spidol permanen, permanent marker, ~permanent
  spidol warna*, spidol gambar
stabilo, highlighter, penanda teks, textliner
tinta?, ink, refill tinta, isi tinta, tinta refill
  tinta printer, tinta print, printer ink, tinta komputer, ~epson, ~canon, ~brother, ~hp, ~inkjet
  tinta spidol, refill spidol, isi spidol, ~whiteboard, ~boardmarker, ~papan tulis, ~marker
  tinta stempel, stamp ink, ~cap
  tinta cina, tinta bak
toner, tinta toner, serbuk toner, tinta fotokopi, toner cartridge
cartridge, katrid, catridge, kartrid, ink cartridge
pita printer, ribbon, pita mesin ketik
penghapus, eraser, setip, stip
  penghapus pensil, karet penghapus, ~karet
  penghapus papan tulis, penghapus whiteboard, whiteboard eraser, ~papan, ~wb
correction pen, tipe x, tip ex, tipex, tip x, tipp ex, correction tape, cairan koreksi, penghapus cair, penghapus tinta, penghapus pulpen, pita koreksi, correction fluid
rautan, serutan, peraut, sharpener, peruncing, orotan
penggaris, mistar, ruler, garisan
  penggaris geometri, penggaris segitiga
  penggaris papan tulis, ~whiteboard
busur derajat, busur, protractor
jangka
kapur tulis*, kapur, chalk
gunting, scissors
cutter, pisau cutter, kater, pisau kertas
isi cutter*, refill cutter, mata cutter, mata pisau cutter
pemotong kertas, paper cutter, paper trimmer
stapler, staples, hekter, hecter, jegrekan, jeglekan, jepretan, cekrekan, hechtmachine, necis
  stapler jilid, ~heavy duty
  stapler tembak, gun tacker, staple gun
isi staples*, isi stapler, isi hekter, anak hekter, anak staples, staples isi, anak klip, peluru hekter, refill staples, refill stapler, stapler refill, mata hekter, isi necis
pencabut staples, staple remover, pembuka staples
perforator, pelubang kertas, pembolong kertas, punch, pembolong, pelubang
binder clip*, klip binder, penjepit kertas, jepitan kertas
paper clip*, klip kertas, trigonal clip, klip
push pin*, paku payung, pines, paku mading
lem, glue, perekat
  lem kertas, lem serbaguna, lem cair, lem putih, lem fox, lem povinal, lem glukol
  lem stik, glue stick, ~stick, ~batang
  lem tembak, glue gun, lem bakar, lem lilin
  lem kayu
  lem kuning, lem aibon, aibon
  lem pipa, ~pvc, ~paralon
  lem super, lem alteco, lem korea, lem g, lem setan, super glue, alteco
selotip, isolasi, solasi, solatip, isolatip, selotape, cellotape
  selotip kecil, isolasi kecil
  lakban, isolasi lakban, plakban, packing tape, duct tape, ~besar, ~lebar
double tape, dobel tip, double tip, isolasi bolak balik, selotip bolak balik
lakban kertas, masking tape, isolasi kertas, selotip kertas
dispenser selotip, tape dispenser, tempat isolasi, dispenser lakban, tape cutter
stempel, cap, pembuatan stempel, cetak stempel
stempel tanggal, date stamp
bak stempel, bantalan stempel, bantal stempel, stamp pad, stampad, tatakan stempel, bak cap, bantalan cap
kalkulator, mesin hitung, kalkulator meja
map, folder
  stopmap, map kertas, stop map, map biasa, map folio, ~buffalo, ~karton
  map plastik, map kancing, clear holder, business file, map l, ~zipper, ~resleting
  map snelhecter, snelhecter, snelhekter
  map gantung, hanging folder
  map rapor, sampul rapor, map raport, sampul raport, map ijazah, sampul ijazah
ordner, odner, map ordner, map odner, bantex, gungyu, map gungyu, lever arch file
box file, kotak arsip, boks arsip, magazine file, dus arsip
papan jalan, clipboard, papan ujian, papan dada, alas tulis
tempat pensil, kotak pensil, desk organizer, tempat alat tulis, tempat pulpen
name tag, id card, tanda pengenal, kartu pengenal, kokarde
tali id card, lanyard, tali name tag
karet gelang*
tali rafia, rafia, tali plastik
spiral jilid, ring jilid
magnet papan tulis, magnet whiteboard
`;

const BOOKS = `
buku?, book, buku teks, buku paket, buku pelajaran, buku siswa
  buku tulis, buku catatan
  buku gambar, sketchbook, buku sketsa
  buku kas
  buku folio, buku besar
  buku agenda, agenda
  buku ekspedisi
  buku induk
  buku tamu
  buku rapor, buku raport, rapor, raport
  buku absen, buku absensi, daftar hadir, buku presensi
  buku nilai, daftar nilai
  buku notulen, ~notula
  buku inventaris
  buku matematika, matematika
  buku bahasa indonesia, bahasa indonesia
  buku bahasa inggris, bahasa inggris, ~english
  buku ipas, ipas, ilmu pengetahuan alam dan sosial
  buku ipa, ipa, ilmu pengetahuan alam
  buku ips, ips, ilmu pengetahuan sosial
  buku pancasila, pendidikan pancasila, ppkn, pkn
  buku agama islam, pendidikan agama islam, pai
  buku pjok, pjok, penjaskes, penjasorkes, pendidikan jasmani
  buku informatika, informatika, ~tik
  buku bahasa arab, bahasa arab
  buku bahasa jawa, bahasa jawa
  buku bahasa sunda, bahasa sunda
  buku seni, seni budaya, seni rupa, seni musik, sbdp
  buku fisika, fisika
  buku kimia
  buku biologi, biologi
  buku sejarah
  buku geografi
  buku ekonomi
  buku sosiologi
  buku cerita?, buku dongeng, buku bacaan, buku fiksi, buku cerita anak, buku bacaan anak
block note, notes, buku notes, blocknote, notepad
kamus, dictionary
  kamus bahasa indonesia, kbbi, kamus besar bahasa indonesia
  kamus inggris, kamus bahasa inggris, kamus indonesia inggris
  kamus arab, kamus bahasa arab
atlas, buku atlas
ensiklopedia, ensiklopedi, encyclopedia, buku ensiklopedia
komik?, buku komik
novel?, buku novel
al quran, alquran, quran, mushaf
iqro, iqra, buku iqro
juz amma
alkitab, injil
majalah?
`;

const CLEANING = `
sapu, broom
  sapu lantai, sapu ijuk, ~plastik, ~nilon, ~rayung, ~ruangan
  sapu lidi, sapu taman, ~halaman, ~nyere, ~kerik, ~korek, ~sada
  sapu plafon, sapu sawang, ~langit, ~atap, ~lawa
sapu tangan
alat pel, pel, kain pel, sapu pel, tongkat pel, mop, pengepel
wiper lantai, sorongan air, dorongan air, pendorong air, serokan air
wiper kaca
pengki, serokan sampah, serok sampah, sekop sampah, cikrak, serokan, dustpan
kemoceng, sulak, kemucing, bulu ayam, duster
keset, kesed, doormat, alas kaki
sikat, brush, hand brush
  sikat lantai, ~kamar mandi
  sikat wc, sikat kloset, ~toilet
sikat gigi
kain lap, lap, serbet, kanebo, lap tangan
spons, sponge, sabut cuci, spon, pembersih sponge
ember, bucket, timba
gayung, ciduk
baskom, waskom
tempat sampah, tong sampah, bak sampah, keranjang sampah, kotak sampah, ember sampah, drum sampah, tempat runtah, dustbin, trash bin
kantong sampah, plastik sampah, trash bag
kantong plastik, kresek, tas kresek
gerobak sampah
pembersih lantai, sabun lantai, obat pel, cairan pel, sabun pel, pewangi lantai, karbol, super pell, wipol, so klin lantai, floor cleaner
pembersih kaca, glass cleaner, cling
pembersih toilet, pembersih wc, pembersih kloset, pembersih porselen, pembersih kamar mandi, harpic, vixal, porstex
sabun?, soap
  sabun cuci tangan, hand soap, sabun tangan, hand wash, handwash, handsoap
  sabun cuci piring, sabun pencuci piring, sunlight, mama lemon, ~piring
  sabun mandi, ~batang
  sabun colek, ~krim
deterjen, detergen, rinso, sabun bubuk
pemutih, bayclin
pengharum ruangan, pewangi ruangan, air freshener, stella, glade
kamper, kapur barus, pengharum toilet
obat nyamuk, baygon, pembasmi serangga, racun serangga
tisu, tissue, kertas tisu
tempat tisu, kotak tisu
disinfektan, desinfektan
sprayer, semprotan, botol semprot
wastafel, tempat cuci tangan
vacuum cleaner, penyedot debu
`;

const HEALTH = `
kotak p3k*, p3k, kotak obat, first aid kit, kotak pppk
tas p3k*
hand sanitizer, antiseptik tangan, handsanitizer, sanitizer, pembersih tangan
obat luka, betadine, obat merah, povidone iodine
alkohol, etanol
rivanol
minyak kayu putih, kayu putih
minyak angin, freshcare
balsem, balsam
parasetamol, obat demam, panadol
obat maag, antasida, promag
oralit
vitamin, tablet tambah darah, tablet vitamin, tablet obat
obat?
plester*, hansaplast, plester luka, tensoplast
perban, kasa, kain kasa, verban
kapas
masker
sarung tangan, handscoon, gloves
pembalut
termometer, thermometer, thermogun, pengukur suhu
tensimeter, tensi, pengukur tekanan darah, monitor tekanan darah
stetoskop
timbangan, neraca
  timbangan badan
pengukur tinggi badan, stature meter, microtoise, ukur tinggi badan
tandu
tabung oksigen, oksigen
kursi roda
tempat tidur, ranjang, dipan, bed
kasur
bantal
selimut
seprai, sprei
`;

const SPORT_AND_ART = `
bola?, ball
  bola sepak, bola kaki, sepak bola, football, soccer ball
  bola voli, bola volley, volleyball, ~volly
  bola basket, basketball
  bola futsal
  bola takraw
  bola kasti, bola tenis
  bola pingpong, bola tenis meja
  bola tangan
net?, jaring
  net voli, net bola voli
  net badminton, ~bulu tangkis, ~bulutangkis
  net tenis meja, ~pingpong
  jaring gawang
raket, racket, reket
  raket badminton, raket bulu tangkis, ~bulutangkis
  raket tenis
shuttlecock, kok, cock, bola bulu tangkis
bet pingpong, bet tenis meja, bet, bat pingpong
meja pingpong, meja tenis
pemukul kasti, tongkat kasti
ring basket
gawang
matras, mat
  matras senam, ~olahraga, ~yoga
  matras uks, ~istirahat, ~tidur
cone, kerucut, kun, cones, corong latihan
peluit, pluit, sempritan
stopwatch, stop watch
pompa bola, pompa angin
tali skipping, skipping, lompat tali
hula hoop, simpai, hulahop
catur, papan catur
cakram
lembing
tolak peluru, peluru
tongkat estafet
rompi
kaos, jersey, kostum, kaus
seragam
piala, trofi, trophy
medali
plakat, vandel
bendera, flag
tiang bendera
tali bendera
bendera regu, bendera pramuka, bendera wosm, bendera tunas kelapa, bendera osis
umbul umbul, bendera umbul umbul
tenda
tongkat pramuka
tali pramuka
bendera semaphore, semaphore, semapur
kompas
krayon*, crayon, oil pastel, pastel
cat air*, watercolor, cat poster
cat akrilik*, cat acrylic
kuas lukis, kuas gambar
kanvas
palet
plastisin*, lilin mainan, clay
kain flanel, flanel
styrofoam, gabus, sterofoam
benang
jarum*
pita
balon
gitar, guitar
  gitar akustik, ~acoustic, ~klasik
  gitar listrik, ~elektrik
  gitar bass
senar, senar gitar
ukulele, kentrung, kencrung
pianika, melodika
seruling, suling, recorder
keyboard musik, organ, piano, keyboard yamaha, keyboard casio
drum, drum set
snare drum, snare
stik drum, stick drum
simbal, cymbal
rebana, hadroh, marawis
angklung
kendang, gendang
biola
`;

const ELECTRONICS = `
laptop, notebook, komputer jinjing, leptop
chromebook
komputer, pc, desktop, personal computer
  komputer all in one, pc all in one, all in one, aio
  komputer server, server
tablet, tab, ipad
monitor, layar monitor, layar komputer, lcd monitor, led monitor
printer, mesin printer, mesin print, mesin cetak, pencetak, pixma, deskjet
  printer tangki, printer ink tank, ecotank, ~inkjet, ~infus, ~inktank, ~tank
  printer laser, laserjet
  printer dot matrix
  printer thermal, ~label
scanner, pemindai
mesin fotokopi
mesin laminating, laminator
mesin jilid
penghancur kertas, shredder, paper shredder
proyektor, projector, infocus, lcd proyektor, lcd projector, lcd
layar proyektor, screen projector, layar lcd, layar infocus, screen proyektor, projector screen, tripod screen
bracket, braket, dudukan
pointer, laser pointer, presenter
papan interaktif, interactive flat panel, smart board, smartboard, papan tulis interaktif, ifp
televisi, tv, smart tv, led tv
speaker, pengeras suara, sound system, salon, spiker, sound, loudspeaker
megafon, toa, megaphone
amplifier, ampli
mixer
mikrofon, microphone, mic, mik
stand mic, tiang mic, stand mikrofon, mic stand
headset, headphone, earphone
kamera, camera
webcam, kamera web
cctv, kamera cctv
tripod
keyboard, papan ketik, kibor
mouse, tetikus, maus
keyboard mouse, keyboard dan mouse, mouse dan keyboard, mouse keyboard
mouse pad, mousepad, alas mouse
flashdisk, flash disk, flash drive, usb flash, flashdrive, flasdisk, flasdis, flesdis, fd, usb flashdisk
hardisk, harddisk, hard disk, hdd, hard drive
ssd
ram, memori ram
kartu memori, memory card, micro sd, microsd, sd card
cd, dvd
router, wifi router, wireless router
access point, akses poin
modem, mifi
switch hub, hub, switch
konektor, rj45, connector
ups
stabilizer, stavolt, stabiliser
charger, adaptor, cas
power supply, psu
tas laptop, laptop bag
mesin absensi, fingerprint, finger print, mesin absen
kipas angin, kipas, fan
ac, air conditioner, pendingin ruangan
dispenser, dispenser air
kulkas, lemari es, lemari pendingin
jam dinding
bel, bel sekolah, lonceng
handy talky, ht, walkie talkie
`;

const UPKEEP = `
lampu, bohlam, bola lampu, balon lampu, lamp, neon
fitting lampu, fitting, piting
kabel?, cable
  kabel listrik, ~nym, ~nya, ~nyy
  kabel roll, kabel gulung, rol kabel, kabel ekstensi, kabel sambung, ~colokan
  kabel hdmi, hdmi
  kabel vga
  kabel lan, kabel utp, ~jaringan
  kabel usb, ~data, ~printer
  kabel audio, ~mic, ~jack
  kabel ties, cable tie
stop kontak, stopkontak, colokan, terminal listrik
steker, jack listrik
saklar, sakelar
mcb, sekring
isolasi listrik, solasi listrik
baterai, batre, battery, batu baterai, batere
senter
genset, generator
pompa air, mesin air, sanyo
cat, paint
  cat tembok, ~dinding
  cat kayu, cat besi, ~minyak
  cat semprot, pilox, pylox
  cat genteng
  cat pelapis, no drop, aquaproof, ~anti bocor
kuas, kuas cat
rol cat, kuas rol, roller cat
tiner, thinner, pengencer cat
plamir, dempul, plamur
amplas, ampelas, kertas pasir, kertas amplas
pernis, pelitur, plitur
semen
pasir
batu bata, bata, batako
batu split, kerikil, koral
keramik, ubin, tegel
genteng, genting
seng, spandek, atap
asbes
tripleks, triplek, plywood, multiplek
gipsum, gypsum, plafon
kayu?, kaso, balok kayu, papan kayu, reng
besi?, besi beton
baja ringan
kaca
paku
sekrup, baut, skrup
kawat
engsel
gembok
kunci pintu, handle pintu, gagang pintu, slot pintu
grendel, gerendel
pipa, paralon, pralon
keran, kran, kran air, keran air
selang, slang
kloset, jamban
tandon, toren, tangki air
talang
palu, martil
obeng
tang
gergaji
bor, mesin bor
gerinda
kunci inggris, kunci pas
meteran, rol meter
solder
multimeter, avometer, multitester
tangga
cangkul, pacul
sekop
sabit, arit, parang, golok
gunting rumput, gunting tanaman, gunting dahan, gunting taman
gunting kuku
gunting seng, gunting plat, gunting kawat
mesin potong rumput, mesin rumput, mesin babat rumput, mesin pemotong rumput, pemotong rumput
gerobak, gerobak dorong, angkong
pot, pot bunga
polybag
pupuk
bibit?, benih, tanaman
gembor, penyiram tanaman
terpal
apar, pemadam api, tabung pemadam, pemadam kebakaran
`;

const FURNITURE = `
meja, table, desk
  meja siswa, ~murid, ~belajar, ~peserta didik
  meja guru, meja kerja, ~kantor, ~biro
  meja baca, ~perpustakaan
  meja komputer
  meja rapat
  meja laboratorium, ~lab, ~praktikum
kursi, chair, bangku
  kursi siswa, ~murid, ~belajar, ~peserta didik
  kursi guru, kursi kerja, ~kantor, ~putar
  kursi lipat
  kursi plastik
  kursi tunggu
  kursi tamu, sofa
meja dan kursi, meja kursi, kursi dan meja, meja dan bangku, meja bangku, meubelair, mebeler
lemari, almari, cabinet
  lemari arsip, rak lemari arsip, ~dokumen, ~kantor, ~berkas
  lemari buku
  lemari kaca, etalase, ~piala
filing cabinet, filling kabinet
loker, locker, lemari loker
brankas, brangkas
rak?, shelf
  rak buku, ~perpustakaan
  rak pojok baca, rak baca, ~sudut baca
  rak sepatu
  rak arsip
  rak piring
papan tulis, whiteboard, blackboard, papan whiteboard
papan pengumuman, mading, papan mading, papan informasi, softboard, majalah dinding
papan data, papan struktur
papan nama, plang, plang nama
flipchart, flip chart
podium, mimbar
karpet, ambal, permadani
tikar
gorden, tirai, korden, hordeng
taplak meja, taplak
cermin, kaca cermin
bingkai, pigura, figura, frame
foto presiden, gambar presiden
lambang garuda, garuda, burung garuda
vas bunga, vas
gelas, cangkir
piring
sendok
termos
teko, ceret
nampan, baki
kompor
gas elpiji, lpg, tabung gas, elpiji
galon
air mineral, aqua, air minum
nasi, nasi kotak, nasi bungkus
snack, kue, kudapan
sajadah
mukena
`;

const TEACHING = `
mikroskop, microscope
kaca pembesar, lup
preparat, kaca preparat, kaca objek
gelas ukur
gelas kimia, beaker, gelas beker
erlenmeyer, labu erlenmeyer, labu ukur
tabung reaksi
rak tabung reaksi
pipet
cawan petri
bunsen, pembakar spiritus, lampu spiritus
spiritus, spirtus
jas lab, jas laboratorium
jangka sorong
mikrometer
magnet
garpu tala
kit ipa, kit percobaan ipa, kit sains, peraga ipa, kit praktikum ipa
kit matematika, peraga matematika
kit listrik
torso, model tubuh manusia, model anatomi
kerangka manusia, rangka manusia, model kerangka
tata surya, model tata surya
globe, bola dunia
peta?
poster?
bangun ruang*, balok bangun ruang, model bangun ruang, peraga bangun ruang
bangun datar*
balok susun*, lego, balok mainan, mainan balok
puzzle*, pazel
sempoa, abakus, dekak dekak
kartu huruf*, flash card, flashcard, kartu angka
boneka
ayunan
perosotan, seluncuran
jungkat jungkit
`;

const SERVICES = `
spanduk, banner, cetak spanduk, cetak banner, baliho, cetak baliho, mmt, backdrop, pembuatan spanduk
x banner, roll banner, standing banner
fotokopi, penggandaan, fotocopy, fc, penggandaan soal, cetak soal, perbanyakan
jilid, penjilidan
laminating, laminasi
cetak piagam, piagam, sertifikat, cetak sertifikat
cetak foto, pas foto
cetak rapor, cetak raport
cetak brosur, brosur, leaflet, pamflet
cetak undangan, undangan
cetak kalender, kalender
kartu pelajar, cetak kartu
cetak stiker, stiker
servis?, service, perbaikan, pemeliharaan, perawatan, reparasi
  servis komputer, ~laptop, ~pc
  servis printer
  servis proyektor, ~infocus, ~lcd, ~projector
  servis ac, cuci ac
  perbaikan mebel, ~meja, ~kursi, ~lemari, ~meubelair
pemasangan?, instalasi, pasang
  pemasangan jaringan, ~internet, ~wifi, ~lan
  instalasi listrik
sewa?
`;

export const KINDS_TEXT = [
  PAPER,
  STATIONERY,
  BOOKS,
  CLEANING,
  HEALTH,
  SPORT_AND_ART,
  ELECTRONICS,
  UPKEEP,
  FURNITURE,
  TEACHING,
  SERVICES,
].join('');
