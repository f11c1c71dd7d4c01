// The judges' verdicts on a sentence, and the table that sets them beside it.

/** One judge's label, its result if the judge is a detective, and its reason. */
function verdict(judge, id, who) {
  const reason = reasonOf(judge, id);
  return h(
    "div.verdict",
    who && h("div.who", who),
    h("div.marks", labelMark(labelOf(judge, id)), resultMark(outcomeOf(judge, id))),
    reason && quoted("p.reason", reason),
  );
}

const signature = (judge) =>
  judge.outcomes ? judge.name : [judgeName(judge), MAKERS[judge.made_by]].filter(Boolean).join(", ");

/** Further judges' verdicts, folded away unless the search is found in them. */
function otherVerdicts(summary, others, id) {
  const given = others.filter((judge) => labelOf(judge, id));
  if (!given.length) return null;
  return h(
    "details.others",
    { open: Boolean(sought) && given.some((judge) => matches(reasonOf(judge, id))) },
    h("summary", summary(given)),
    given.map((judge) => verdict(judge, id, signature(judge))),
  );
}

function votes(id) {
  const cast = voters.filter((judge) => labelOf(judge, id));
  const items = cast.map((judge) => h("li", h("span.who", judge.name), " ", labelMark(labelOf(judge, id))));
  return items.length > 0 && h("ul.votes", { "aria-label": "The panel's votes" }, items);
}

function godVerdicts(id) {
  const corrections = correctors.filter((judge) => labelOf(judge, id));
  const others = trusted.filter((judge) => judge !== god && !correctors.includes(judge));
  const original = [verdict(god, id, corrections.length > 0 && "God's original"), votes(id)];
  return [
    truthOf(id)?.status === "disputed" &&
      h("p.reason.warning", "Left out of the scores, because these corrections differ. It counts again once they agree."),
    corrections.map((judge) => verdict(judge, id, signature(judge))),
    corrections.length ? h("div.original", original) : original,
    otherVerdicts((given) => [counted(given.length, "other label"), disputedMark(id)], others, id),
    god && correctionControl(id),
  ];
}

/** How many of these detectives had each result, as in "3 missed, 1 correct". */
function tally(given, id) {
  const results = given.map((detective) => outcomeOf(detective, id)?.result ?? "unscored");
  return distinct(results)
    .map((result) => `${results.filter((r) => r === result).length} ${result}`)
    .join(", ");
}

function detectiveVerdicts(lead, others, id, { named }) {
  const summary = (given) => `${counted(given.length, "other")}: ${tally(given, id)}`;
  return [verdict(lead, id, named && lead?.name), otherVerdicts(summary, others, id)];
}

const godHeading = god ? judgeName(god) : "God";
const verdictHeadings = (detective) =>
  [trusted.length && godHeading, detectives.length && detective].filter(Boolean);

/** The judges' cells of a row. Each carries its heading, for when a narrow screen stacks them. */
const verdictCells = (id, lead, others, { named }) => [
  trusted.length > 0 && h("td", { "data-heading": godHeading }, godVerdicts(id)),
  detectives.length > 0 &&
    h(
      "td",
      { "data-heading": named ? "Detective" : judgeName(lead) },
      detectiveVerdicts(lead, others, id, { named }),
    ),
];
