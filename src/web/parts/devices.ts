import type { Banner } from "../../engine/banners.ts";

/** What a side bears on its flags and badges, each drawn to be filled within a square of 14 about (10, 13). */
export const DEVICES: Readonly<Record<Banner["flag"], string>> = {
  saltire: "M3,7.5l2,-1.5l5,5.5l5,-5.5l2,1.5l-5.2,5.5l5.2,5.5l-2,1.5l-5,-5.5l-5,5.5l-2,-1.5l5.2,-5.5Z",
  crown: "M5,18L3.5,8.5L7.5,12L10,7L12.5,12L16.5,8.5L15,18Z",
  cross: "M8.5,6.5h3v5h5v3h-5v5h-3v-5h-5v-3h5Z",
  lily: "M10,5.5q3.4,3.6 1,8q2,-4.4 4.6,-2.8q1.8,1.8 -0.8,4q-0.2,-2.2 -2.4,0h0.8v1.5h-1.8l1.4,3l-1.8,-1l-1,2.3l-1,-2.3l-1.8,1l1.4,-3h-1.8v-1.5h0.8q-2.2,-2.2 -2.4,0q-2.6,-2.2 -0.8,-4q2.6,-1.6 4.6,2.8q-2.4,-4.4 1,-8Z",
  star: "M10,6l1.7,5.1h5.3l-4.3,3.2l1.6,5.1l-4.3,-3.1l-4.3,3.1l1.6,-5.1l-4.3,-3.2h5.3Z",
  eagle:
    "M9,6.5h2l1.8,1.3l-1.6,0.5v2.4l5.8,-3.2l-0.8,6l-4.8,1.5l2,4.5l-3.4,-1.3l-3.4,1.3l2,-4.5l-4.8,-1.5l-0.8,-6l5.8,3.2Z",
};
