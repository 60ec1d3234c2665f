/** The part of gifenc that is used here. The package ships no types. */
type Color = number[];

interface FrameOptions {
  first: boolean;
  palette?: Color[];
  /** In milliseconds. */
  delay: number;
  transparent: boolean;
  transparentIndex: number;
}

export function GIFEncoder(options: { auto: boolean }): {
  writeHeader(): void;
  writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
  finish(): void;
  bytes(): Uint8Array<ArrayBuffer>;
};
export function quantize(rgba: Uint8Array, maxColors: number): Color[];
