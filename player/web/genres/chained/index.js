import { BLANK, EMPTY, FILLED } from "../../charts/chart.js";
import * as art from "./art.js";
import { lesson } from "./lesson.js";
import * as rules from "./rules.js";

/** @type {import("../index.js").Genre} */
export const chainedBlock = {
  name: "chained-block",
  title: "Chained Block",
  linkName: "chainedb",
  smallestClue: 1,
  pzprv3MarksApart: false,
  words: { [FILLED]: "shaded", [EMPTY]: "pale note", [BLANK]: "blank" },
  rules,
  art,
  lesson,
  play: {
    tools: [
      { name: "Shade", keys: ["1", "d"], mark: FILLED },
      { name: "Pale note", keys: ["2", "w"], mark: EMPTY },
      { name: "Clear", keys: ["3", "c"], mark: BLANK },
      { name: "Pan", keys: ["p"], mark: null },
    ],
    toolsToggle: true,
    secondaryMark: EMPTY,
    emptyIsOptional: true,
    emptyWord: "unshaded",
    strictClock: true,
  },
};
