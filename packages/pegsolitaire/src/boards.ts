import { frozen } from "@pfb/core";
import type { Board } from "./board";

/** The well-known boards, each at its usual start. All can be won but `triangle`, whose best is 2 pegs. */
export const boards: Readonly<
  Record<
    | "english"
    | "european"
    | "triangle"
    | "simple-t"
    | "cross"
    | "circle"
    | "triangle-15"
    | "wiegleb"
    | "diamond",
    Board
  >
> = frozen({
  english: {
    lattice: "square",
    rows: ["##@@@##", "##@@@##", "@@@@@@@", "@@@-@@@", "@@@@@@@", "##@@@##", "##@@@##"],
  },
  // This and the diamond cannot be won from the centre, so both start from d2.
  european: {
    lattice: "square",
    rows: ["##@@@##", "#@@-@@#", "@@@@@@@", "@@@@@@@", "@@@@@@@", "#@@@@@#", "##@@@##"],
  },
  triangle: { lattice: "square", rows: ["###-@-###", "##-@@@-##", "#-@@-@@-#", "-@@@@@@@-"] },
  "simple-t": { lattice: "square", rows: ["-----", "-@@@-", "--@--", "--@--", "-----"] },
  cross: {
    lattice: "square",
    rows: ["###@@@###", "###@@@###", "@@@@@@@@@", "@@@@-@@@@", "@@@@@@@@@", "###@@@###", "###@@@###"],
  },
  circle: { lattice: "square", rows: ["#-@@-#", "-@@@@-", "@@@@@@", "@@@@@@", "-@@@@-", "#-@@-#"] },
  "triangle-15": { lattice: "triangular", rows: ["-####", "@@###", "@@@##", "@@@@#", "@@@@@"] },
  wiegleb: {
    lattice: "square",
    rows: [
      "###@@@###",
      "###@@@###",
      "###@@@###",
      "@@@@@@@@@",
      "@@@@-@@@@",
      "@@@@@@@@@",
      "###@@@###",
      "###@@@###",
      "###@@@###",
    ],
  },
  diamond: {
    lattice: "square",
    rows: [
      "####@####",
      "###-@@###",
      "##@@@@@##",
      "#@@@@@@@#",
      "@@@@@@@@@",
      "#@@@@@@@#",
      "##@@@@@##",
      "###@@@###",
      "####@####",
    ],
  },
});
