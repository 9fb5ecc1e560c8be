import { BLANK, EMPTY, FILLED } from "../../charts/chart.js";
import * as art from "./art.js";
import * as rules from "./rules.js";

/** @type {import("../index.js").Genre} */
export const island = {
  name: "island",
  title: "Island",
  linkName: "island",
  smallestClue: 0,
  words: { [FILLED]: "land", [EMPTY]: "water", [BLANK]: "blank" },
  rules,
  art,
};
