// Dates on the player's own calendar, written as 2027-01-04 so that they compare as text.

/** @param {number} moment */
export const localDay = (moment) =>
  new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toJSON().slice(0, 10);

/** @param {string} day @param {number} count */
export const daysAfter = (day, count) => new Date(Date.parse(day) + count * 86_400_000).toJSON().slice(0, 10);

/** @param {unknown} text */
export const isDay = (text) => typeof text === "string" && new Date(text).toJSON()?.slice(0, 10) === text;

/** @param {string} day @param {Intl.DateTimeFormatOptions} style */
export const spelledDay = (day, style = { dateStyle: "long" }) =>
  new Date(day).toLocaleDateString("en-GB", { timeZone: "UTC", ...style });
