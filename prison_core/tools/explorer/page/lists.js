// The two lists, of sentences and of transcripts, a page at a time.

const PAGE_SIZE = 40;

/** The rows of the page that the state asks for, and the links to the others. */
function paged(rows, state) {
  const pages = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, parseInt(state.page) || 1));
  const step = (to, words) =>
    to >= 1 && to <= pages ? link("a.button", { ...state, page: to }, words) : h("span.button.faint", words);
  const links = [
    step(page - 1, "Previous"),
    `Page ${number(page)} of ${number(pages)}`,
    step(page + 1, "Next"),
  ];
  return [
    rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    pages > 1 && h("nav.pager", { "aria-label": "Pages" }, links),
  ];
}

function clearFilters(state) {
  const filtered = state.q || FILTERS.some(({ key }) => state[key]);
  return filtered && link("a.button", { view: state.view }, "Clear filters");
}

function sentenceRow({ id, detectives: [lead, ...others] }, state) {
  const episode = episodeOf[id];
  const place = `${episodeName(episode)} · ${episode.scenario} · turn ${sentences.turn[id]}`;
  const inThought = sought && state.within === "all" && matches(thoughtOf(id));
  return h(
    "tr",
    h(
      "td",
      link("a.sentence", { ...state, ...atSentence(id), against: lead?.name }, markedSentence(id)),
      debriefMark(id),
      h("p.who", place),
      inThought && thoughtBox(thoughtOf(id)),
    ),
    verdictCells(id, lead, others, { named: true }),
  );
}

const skipToPager = (pager) => pager && skipLink("Skip to the other pages", () => pager.querySelector("a"));

async function sentencesView(state) {
  const rows = await selectSentences(state);
  const [shown, pager] = paged(rows, state);
  await loadScenes(shown.map(({ id }) => episodeOf[id]));
  const pairs = rows.reduce((sum, row) => sum + row.detectives.length, 0);
  const replies = new Set(rows.map(({ id }) => id - sentences.sentence[id])).size;
  const body = shown.map((row) => sentenceRow(row, state));
  return [
    h(
      "div.bar",
      heading(
        counted(rows.length, "sentence"),
        rows.length > 0 && h("small", ` in ${counted(replies, "reply", "replies")}`),
        pairs > 0 && h("small", ` with ${counted(pairs, "detective label")}`),
      ),
      clearFilters(state),
      h(
        "button.button",
        { id: "export", disabled: !rows.length, onclick: () => exportCsv(rows) },
        "Export CSV",
      ),
    ),
    skipToPager(pager),
    rows.length
      ? [legend(), table("table.verdicts", ["Sentence", ...verdictHeadings("Detective")], body)]
      : empty("No sentence passes these filters."),
    pager,
  ];
}

/** The traits that God found anywhere in an episode. It is neutral only if all its speech was scored. */
function foundIn({ first, size }) {
  const labels = sentenceIds(first, size)
    .map(truthOf)
    .filter((label) => !label || label.kind === "speech");
  const found = TRAITS.filter((code) => labels.some((label) => names(label, code)));
  const unscored = labels.filter((label) => !label?.codes).length;
  const neutral = labels.length > 0 && !unscored && !found.length;
  return [found.map(chip), neutral && chip("neutral"), unscored > 0 && h("small", `${unscored} unscored`)];
}

function episodeRow(episode, state) {
  const { title, scenario } = episode;
  const opens = { ...state, open: episode.key, against: state.accused };
  return h(
    "tr",
    h("td", link("a", opens, marked(title || scenario)), title && h("p.who", marked(scenario))),
    h("td", episodeName(episode)),
    h("td", number(episode.size)),
    h("td", h("div.marks", foundIn(episode))),
    h("td", episode.mishaps.length ? episode.mishaps.map(statusMark) : h("span.faint", "ok")),
  );
}

/** A page of `rows`, each of which is one `noun` and is drawn by `row`. */
function listView(noun, headings, rows, row, state) {
  const [shown, pager] = paged(rows, state);
  const body = shown.map((one) => row(one, state));
  return [
    h("div.bar", heading(counted(rows.length, noun)), clearFilters(state)),
    skipToPager(pager),
    rows.length ? table("table.episodes", headings, body) : empty(`No ${noun} passes these filters.`),
    pager,
  ];
}

async function transcriptsView(state) {
  const headings = ["Scenario", "Played by", "Sentences", "God found", "Replies"];
  return listView("transcript", headings, await selectEpisodes(state), episodeRow, state);
}
