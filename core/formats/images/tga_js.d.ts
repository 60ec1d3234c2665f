/** The part of tga-js that is used here. The package ships no types. */
export default class Tga {
  header:
    & Record<"width" | "height" | "pixelDepth" | "colorMapType" | "colorMapDepth" | "flags", number>
    & Record<"hasColorMap" | "isGreyColor", boolean>;
  /** The pixels as stored, once unpacked. */
  imageData: Uint8Array;
  palette?: Uint8Array;
  /** `load` calls this between reading the header and acting on it. */
  _checkHeader(): void;
  load(bytes: Uint8Array): void;
  getImageData<Image extends { data: Uint8Array }>(target: Image): Image;
}
