import { BLANK, EMPTY, FILLED } from "../../charts/chart.js";
import * as art from "./art.js";
import * as rules from "./rules.js";

/** @type {import("../index.js").Genre} */
export const chainedBlock = {
  name: "chained-block",
  title: "Chained Block",
  linkName: "chainedb",
  smallestClue: 1,
  words: { [FILLED]: "shaded", [EMPTY]: "pale note", [BLANK]: "blank" },
  rules,
  art,
};
