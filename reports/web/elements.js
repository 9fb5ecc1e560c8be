// Finding the template's elements, and the small parts that several views show.
import { element } from "../../player/web/kit/elements.js";

/** An element that the template is known to hold. @param {string} selector @param {ParentNode} [parent] */
export const find = (selector, parent = document) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @param {string} selector @param {ParentNode} [parent] */
export const findAll = (selector, parent = document) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {string} grade */
export const gradeLabel = (grade) => element(`span.grade.${grade}`, {}, grade);
