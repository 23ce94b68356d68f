// libheif is LGPL: it stays unmodified, in a chunk of its own that only a HEIC file loads.
import loadLibheif from 'libheif-js/libheif-wasm/libheif-bundle.mjs';

const loading = Promise.resolve(loadLibheif()).then(({ HeifDecoder }) => new HeifDecoder());

export async function decodeHeic(bytes: Uint8Array): Promise<ImageBitmap> {
  const images = (await loading).decode(bytes);
  try {
    const image = images.find((each) => each.is_primary()) ?? images[0];
    const pixels =
      image &&
      (await new Promise<ImageData | null>((resolve) => {
        image.display(new ImageData(image.get_width(), image.get_height()), resolve);
      }));
    if (!pixels) throw new Error('No picture in the HEIC file');
    return await createImageBitmap(pixels);
  } finally {
    for (const image of images) image.free();
  }
}
