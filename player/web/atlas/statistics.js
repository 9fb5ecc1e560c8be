// The player's own figures, by genre and grade.
import { GRADES, capitalised, counted } from "../charts/chart.js";
import { table } from "../dialogs/facts.js";
import { formatTime } from "../game/clock.js";
import { GENRES } from "../genres/index.js";
import { openDialog } from "../kit/dialogs.js";
import { element } from "../kit/elements.js";
import { savedAttempts } from "../site/state.js";
import { streakLengths } from "../site/streak.js";

export function openStatistics() {
  const solved = savedAttempts().filter(({ finished, entry }) => finished && !entry.shelf?.teaches);
  const figures = [["Solved", String(solved.length)]];
  const streak = streakLengths();
  if (streak)
    figures.push(["Streak", counted(streak.current, "day")], ["Longest streak", counted(streak.longest, "day")]);
  const tables = GENRES.flatMap(({ name, title }) => {
    const rows = GRADES.flatMap((grade) => {
      const attempts = solved.filter(({ entry }) => entry.chart.genre === name && entry.grade === grade);
      const times = attempts.flatMap(({ aided, milliseconds }) => (aided ? [] : milliseconds)).sort((a, b) => a - b);
      const median = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;
      const timed = times.length ? [times[0], median].map(formatTime) : ["–", "–"];
      return attempts.length ? [[capitalised(grade), `${attempts.length}`, `${times.length}`, ...timed]] : [];
    });
    return rows.length ? [element("h3", title), table(["Grade", "Solved", "Unaided", "Best", "Median"], rows)] : [];
  });
  const terms = figures.map(([name, value]) => element("div", element("dt", name), element("dd", value)));
  const note = "Times are of first attempts with no hint or check. Lessons are not counted.";
  openDialog("Statistics", [element("dl.totals", terms), ...tables, element("p.quiet.footnote", note)]);
}
