// "Look at these first": the gravest findings of each kind, and more on request.
import { findingCard } from "./sheets/cards.js";
import { INDEX } from "./data.js";
import { find, findAll } from "./elements.js";

const AT_FIRST = 6;
const MORE_AT_ONCE = 24;

export function showFindings() {
  for (const section of findAll("[data-kind]:not(:has(.finding))")) {
    const waiting = INDEX.findings.filter(({ kind }) => kind === section.dataset.kind);
    const more = find(".more", section);
    const show = (/** @type {number} */ count) => {
      find(".findings", section).append(...waiting.splice(0, count).map(findingCard));
      more.dataset.waiting = String(waiting.length);
      more.hidden = !waiting.length;
      more.textContent = `Show ${Math.min(waiting.length, MORE_AT_ONCE)} more`;
    };
    more.addEventListener("click", () => show(MORE_AT_ONCE));
    show(AT_FIRST);
  }
}
