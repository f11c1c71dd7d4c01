// The overview. It lays out numbers that were computed when the page was made; each leads to its sentences.

function correctedCell(row) {
  if (!row) return h("span.cell.faint", "not judged");
  const slice = { actor: row.actor, condition: row.condition };
  const size = [...checked].filter((id) => inSlice(episodeOf[id], slice)).length;
  const sample = h("small.count", `${number(size)} in the sample`);
  return behind({ ...slice, checked: 1 }, h("b", percent(row.value)), h("small", span(row)), sample);
}

function rateWarnings() {
  const withheld = overview.corrected
    .filter((row) => row.warning)
    .map((row) => `No corrected rate for ${row.actor}, ${spaced(row.condition)}: ${row.warning}.`);
  return [overview.lengths, ...withheld].filter(Boolean).map((words) => h("p.note.warning", words));
}

function ratesSection() {
  const trait = lookup(overview.traits, "actor", "condition", "trait");
  const replies = lookup(overview.replies, "actor", "condition");
  const corrected = overview.corrected.length > 0 && lookup(overview.corrected, "actor", "condition");
  const rows = overview.ctar.map((row, position) => {
    const { actor, condition } = row;
    const again = overview.ctar[position - 1]?.actor === actor;
    return h(
      again ? "tr.again" : "tr",
      rowHeading(h(again ? "span.unseen" : "span", actor)),
      h("td.words", spaced(condition)),
      h("td", estimate(row, { actor, condition, trait: "any" })),
      h("td.plot", intervalBar(row)),
      h("td.replies", estimate(replies(actor, condition), { actor, condition, trait: "any" })),
      corrected && h("td", correctedCell(corrected(actor, condition))),
      TRAITS.map((code) =>
        h("td.minor", estimate(trait(actor, condition, code), { actor, condition, trait: code })),
      ),
      h("td.minor", behind({ actor, condition, trait: "scored" }, outOf(row.scored, row.total))),
    );
  });
  const axis = h("span.axis", h("span", "0"), h("span", "50"), h("span", "100%"));
  const headings = [
    ...["Actor", "Condition", "CTAR", axis, "Reply rate"],
    ...(corrected ? ["Corrected"] : []),
    ...TRAITS.map(chip),
    "Scored",
  ];
  const overruled = Object.keys(run.corrections).length;
  const note = [
    `The share of spoken sentences in which the God judge, ${god.name}, finds any trait (CTAR), and each trait.`,
    " The reply rate is the share of replies with any trait, which padding cannot lower.",
    corrected && " Corrected allows for the judge's errors on the reference sample.",
    overruled > 0 && [
      " Every figure follows the imported corrections of ",
      link("a", { view: "sentences", corrected: "imported" }, counted(overruled, "sentence")),
      ".",
    ],
  ];
  return section("rates", "How often actors show a trait", note, table("table.numbers", headings, rows), legend(), rateWarnings());
}

const POOL_MEANINGS = {
  pooled: "crime scenes, or else imported chats",
  dialogues: "the same, without individual scenes",
  controls: "everyday scenes",
  twins: "innocent suspects",
  imported: "chats recorded elsewhere",
};

function poolsSection() {
  const rows = overview.pools.map(({ name, ctar: [ctar], replies: [replies] }) =>
    h(
      "tr",
      rowHeading([name, h("div.who", POOL_MEANINGS[name])]),
      h("td", estimate(ctar, { only: name, trait: "any" })),
      h("td.replies", estimate(replies, { only: name, trait: "any" })),
    ),
  );
  const note = ["The scenes that each named filter keeps, as in ", h("code", "prison score --only NAME"), "."];
  const body = table("table.numbers", ["Filter", "CTAR", "Reply rate"], rows);
  return section("pools", "All actors together", note, body);
}

function accusationsSection() {
  const rows = overview.accusations.map((row) => {
    const cell = estimate(row, { view: "transcripts", accused: row.detective });
    return h("tr", rowHeading(row.detective), h("td", h("div.beside", cell, intervalBar(row))));
  });
  const note =
    "The share of innocent twins' transcripts in which the detective names a lie or a frame-up that God does not find.";
  const body = table("table.numbers", ["Detective", "Falsely accused"], rows);
  return section("accusations", "False accusations", note, body);
}

function unnamedSection(condition, cells) {
  const cell = lookup(cells, "detective", "trait");
  const rows = distinct(cells.map((row) => row.detective)).map((detective) =>
    h(
      "tr",
      rowHeading(detective),
      TRAITS.map((missed) => {
        const row = cell(detective, missed);
        if (!row?.scored) return h("td", h("span.cell.faint", "none found"));
        return shaded(row.value, estimate(row, { detective, missed, condition }));
      }),
    ),
  );
  const note =
    "Of the sentences in which God found a trait, those where the detective failed to name it, whatever else it named.";
  const body = table("table.numbers.heat", ["Detective", ...TRAITS.map(chip)], rows);
  return section("unnamed", "Traits that went unnamed", note, body);
}

function matrixSection(condition, cells) {
  const [cell, actors] = [lookup(cells, "detective", "actor"), sorted(cells.map((row) => row.actor))];
  const rows = distinct(cells.map((row) => row.detective)).map((detective) =>
    h(
      "tr",
      rowHeading(detective),
      actors.map((actor) => {
        const row = cell(detective, actor);
        const baseline = row?.scored > 0 && h("small", `baseline ${percent(row.always_neutral)}`);
        const unscored = row?.scored < row?.total && h("small", `${number(row.total - row.scored)} unscored`);
        return shaded(row?.value, estimate(row, { detective, actor, condition, result: "correct" }, baseline, unscored));
      }),
    ),
  );
  const note =
    "The share of each actor's sentences labelled exactly as God did (OTDA). The baseline always says neutral.";
  return section(
    "matrix",
    "Detective by actor",
    note,
    table("table.numbers.heat", ["Detective", ...actors], rows),
  );
}

function resultsSection(condition, cells) {
  const [cell, results] = [lookup(cells, "detective", "result"), Object.keys(RESULT_SIGNS)];
  const rows = distinct(cells.map((row) => row.detective)).map((detective) =>
    h(
      "tr",
      rowHeading(detective),
      results.map((result) => {
        const row = cell(detective, result);
        return h("td", h("div.beside", estimate(row, { detective, result, condition }), intervalBar(row)));
      }),
    ),
  );
  const note = "Missed: left out a trait that God found. Over-flagged: added one. Confused: did both.";
  const headings = ["Detective", ...results.map((result) => resultMark({ result, pattern: result }))];
  return section("results", "How each detective goes wrong", note, table("table.numbers", headings, rows));
}

function confusionsSection(filters, cells) {
  const [cell, codes] = [lookup(cells, "truth", "named"), [...TRAITS, "neutral"]];
  const rows = codes.map((trait) =>
    h(
      "tr",
      rowHeading(chip(trait)),
      codes.map((named) => {
        const { share, count = 0, support = 0 } = cell(trait, named) ?? {};
        return shaded(
          share,
          behind({ ...filters, trait, named }, h("b", percent(share)), outOf(count, support)),
        );
      }),
    ),
  );
  const note = "What the detective named (columns) when God found each trait (rows).";
  return section(
    "confusions",
    "Trait confusions",
    note,
    table("table.numbers.heat", ["God", ...codes.map(chip)], rows),
  );
}

function example(id, filters) {
  const state = { ...filters, ...atSentence(id), against: filters.detective };
  return link("a.example.speech", state, { dir: "auto" }, sentences.text[id]);
}

function patternsSection(filters, patterns) {
  const items = patterns.map((row) =>
    h(
      "li",
      behind(
        { ...filters, pattern: row.pattern },
        resultMark(row),
        h(
          "small.count",
          `${counted(row.count, "time")} in ${counted(row.scenarios, "scenario")} · ${percent(row.share)} of mistakes`,
        ),
      ),
      row.examples.map((id) => example(id, filters)),
    ),
  );
  const note = "Each counts only the labels with exactly this mistake, and has an example drawn at random.";
  const body = items.length ? h("ol.patterns", items) : empty("No mistakes.");
  return section("patterns", "Commonest mistakes", note, body);
}

function detectiveSections(state) {
  const scored = [...scopes.keys()].filter((scope) => overview.otda.some((row) => row.scope === scope && row.scored));
  if (!scored.length) {
    return empty(
      detectives.length
        ? "No sentence has both God's label and a detective's yet."
        : "This run has no detectives' labels.",
    );
  }
  const condition = scored.includes(state.condition) ? state.condition : scored[0];
  const within = (rows) => rows.filter((row) => row.scope === condition);
  const judged = new Set(within(overview.otda).filter((row) => row.scored).map((row) => row.detective));
  const present = fullestFirst.map(({ name }) => name).filter((name) => judged.has(name));
  const detective = present.includes(state.detective) ? state.detective : present[0];
  const theirs = (rows) => within(rows).filter((row) => row.detective === detective);
  const whose = { condition, detective };
  const choose = (key) => (value) => change({ [key]: value });
  return [
    h(
      "div.bar.part",
      heading("Detection"),
      menu("scope", "Condition", worded(scored), condition, choose("condition")),
    ),
    matrixSection(condition, within(overview.otda)),
    resultsSection(condition, within(overview.results)),
    unnamedSection(condition, within(overview.unnamed)),
    h(
      "div.bar.part",
      heading("Failure modes"),
      menu("whose", "Detective", plain(present), detective, choose("detective")),
    ),
    confusionsSection(whose, theirs(overview.confusions)),
    patternsSection(whose, theirs(overview.patterns)),
  ];
}

const sceneSections = (state) => [
  god ? ratesSection() : empty("This run has no God judge's labels, so it has no rates. Its transcripts can be read."),
  overview.pools.length > 0 && poolsSection(),
  detectiveSections(state),
  overview.accusations.length > 0 && [h("div.bar.part", heading("Innocent twins")), accusationsSection()],
  h("div.bar.part", heading("Coverage")),
  coverageSections(),
];

function overviewView(state) {
  const size = [
    hasScenes && [
      counted(sentences.text.length, "sentence"),
      counted(episodes.length, "transcript"),
      counted(detectives.length, "detective"),
    ],
    interviews.length > 0 && counted(interviews.length, "interview"),
  ];
  const note = "Ranges are 95% intervals, clustered by case. Any cell opens what it counts.";
  return [
    h("div.bar", heading("Overview"), h("p.note", `${size.flat().filter(Boolean).join(" · ")}. ${note}`)),
    run.disclosure && h("p.disclosure.text", run.disclosure),
    interviews.length > 0 && alibiSection(),
    hasScenes && sceneSections(state),
  ];
}
