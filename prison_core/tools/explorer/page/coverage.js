// What was labelled and what was not: counts by status, each leading to what it counts.

/** A table of counts by status, with a row for each of `owners`. `cell` gives a count and its link. */
function countsTable(title, owners, statuses, cell) {
  const rows = owners.map(([owner, words]) =>
    h(
      "tr",
      rowHeading(words),
      statuses.map((status) => {
        const [count, state] = cell(owner, status);
        return h("td", count ? link("a.cell", state, number(count)) : h("span.cell.faint", "0"));
      }),
    ),
  );
  return table("table.numbers.counts", [title, ...statuses.map(spaced)], rows);
}

const players = plain(sorted(episodes.map((episode) => episode.actor)));
const madeBy = (judge) => h("div.who", judge.made_by in MAKERS ? `by ${MAKERS[judge.made_by]}` : "maker not recorded");

function kindsSection() {
  const sizes = lookup(overview.kinds, "actor");
  const cell = (actor, kind) => [sizes(actor)?.[kind], { view: "sentences", actor, kind }];
  const note = "What God took each sentence to be. Only speech is in any rate.";
  return section("kinds", "Kinds of sentence", note, countsTable("Actor", players, run.kinds, cell));
}

function coverageSections() {
  const size = lookup(overview.statuses, "perspective", "judge", "status");
  const labelCell = (judge, status) => [
    size(judge.perspective, judge.name, status)?.size,
    { view: "sentences", status, ...(judge.outcomes ? { detective: judge.name } : { judge: judge.key }) },
  ];
  const replyCell = (actor, reply) => [
    episodes.filter((episode) => episode.actor === actor && hasReply(episode, reply)).length,
    { view: "transcripts", actor, reply },
  ];
  const owners = [...trusted, ...detectives].map((judge) => [judge, [judgeName(judge), madeBy(judge)]]);
  const statuses = distinct(["ok", ...sorted(overview.statuses.map((row) => row.status))]);
  const labels = owners.length ? countsTable("Judge", owners, statuses, labelCell) : empty("No labels yet.");
  const replies = countsTable("Actor", players, REPLY_STATUSES, replyCell);
  const disputes =
    disputed.size > 0 &&
    h(
      "p.note",
      link("a", { view: "sentences", disputed: 1 }, counted(disputed.size, "judge-disputed sentence")),
    );
  const cut = episodes.filter((episode) => episode.removed).length;
  const removals =
    cut > 0 &&
    h("p.note", link("a", { view: "transcripts", removed: 1 }, counted(cut, "transcript")), " had text removed.");
  return h(
    "div.pair",
    section(
      "label-statuses",
      "Labels",
      "A label that is not ok is unscored, and never counts as neutral.",
      labels,
      disputes,
    ),
    section("reply-statuses", "Transcripts", "A reply that is not ok has no sentences to label.", replies, removals),
    god && kindsSection(),
  );
}
