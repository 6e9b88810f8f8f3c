// Reading an image as the browser decodes it.
import type { Locator } from "@playwright/test";
import type { Picture } from "./stage";

/** An image's own pixels. With `side`, an image's or a canvas's, reduced to so many across and down. */
export async function pixelsOf(source: Locator, side?: number): Promise<Picture> {
  const { bytes, ...size } = await source.evaluate((element: HTMLImageElement, side) => {
    const width = side ?? element.naturalWidth;
    const height = side ?? element.naturalHeight;
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    if (!copy) throw new Error("There is no 2D canvas");
    copy.imageSmoothingQuality = "high";
    copy.drawImage(element, 0, 0, width, height);
    let text = "";
    const { data } = copy.getImageData(0, 0, width, height);
    for (let at = 0; at < data.length; at += 8192)
      text += Reflect.apply(String.fromCharCode, null, data.slice(at, at + 8192));
    return { width, height, bytes: btoa(text) };
  }, side);
  return { ...size, data: Buffer.from(bytes, "base64") };
}
