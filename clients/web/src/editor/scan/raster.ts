/** As in `ImageData`: red, green, blue and opacity for each pixel, row by row. */
export interface Raster {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}
