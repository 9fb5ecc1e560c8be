/** For what throws as its only way of saying no: storage, parsers and other frames. @template T @param {() => T} act */
export function unlessThrown(act) {
  try {
    return act();
  } catch {
    return undefined;
  }
}
