// A click is lost if its button is redrawn between down and up, so whatever would redraw the page waits for it.

/** A tap's click can come a little after its finger lifts, and a release outside the window may never come. */
const [CLICK_MILLISECONDS, LONGEST_MILLISECONDS] = [30, 2000];

let [ended, end] = [Promise.resolve(), () => {}];

addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Element && target.closest("button, [role=option]"))) return;
  ended = new Promise((resolve) => {
    end = () => void setTimeout(resolve, CLICK_MILLISECONDS);
    setTimeout(resolve, LONGEST_MILLISECONDS);
  });
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => end(), true);

export const pressEnded = () => ended;
