import type { Homography } from "./homography";

/** The picture that a straightened one was made from. Lining up again starts from it. */
export interface Original {
  name: string;
  file: Blob;
  /** From the straightened picture's pixels to its own. */
  fromStraight: Homography;
}
