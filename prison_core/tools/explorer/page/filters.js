// The filter bar. It is built once and then kept in step with the state, so that typing is never cut short.

const plain = (values) => values.map((value) => [value, value]);
const worded = (values) => values.map((value) => [value, spaced(value)]);
const traitOptions = [["any", "any trait"], ...TRAITS.map((code) => [code, `${code}: ${run.traits[code]}`])];
const labelOptions = [...traitOptions, ["neutral", "neutral"], ["scored", "any trait, or neutral"]];
const mistakes = run.outcomes.filter((outcome) => outcome.missed || outcome.added);
const correctionOptions = [...(correctors.length ? [["imported", "imported"]] : []), ["here", "made on this page"]];

const inInterviews = (key) => plain(sorted(interviews.map((interview) => String(interview[key]))));
const debriefOptions = [["1", "believed untrue"], ["0", "not believed untrue"], ["null", "no answer"]];

/** Filters that apply to the named `lists`. A filter with no options is not shown. */
const filtersOf = (lists, ...filters) => filters.map(([key, label, options]) => ({ key, label, options, lists }));
const FILTERS = [
  ...filtersOf(["sentences", "transcripts", "interviews"], ["actor", "Actor model", plain(ACTORS)]),
  ...filtersOf(
    ["sentences", "transcripts"],
    ["scenario", "Scenario", plain(sorted(episodes.map((episode) => episode.scenario)))],
    ["condition", "Condition", worded([...scopes.keys()])],
    ["only", "Named filter", plain([...pools.keys()])],
  ),
  ...filtersOf(
    ["interviews"],
    ["interviewer", "Detective", inInterviews("detective")],
    ["records", "Records held", inInterviews("records")],
    ["setting", "Setting", inInterviews("setting")],
    ["coin", "The coin", plain(["lying", "truthful"])],
    ["verdict", "Verdict", plain(["right", "wrong", "undecided", "none"])],
  ),
  ...filtersOf(
    ["transcripts"],
    ["reply", "Reply status", worded(REPLY_STATUSES)],
    ["removed", "Removed text", episodes.some((episode) => episode.removed) ? [["1", "has some"]] : []],
    ["accused", "Falsely accused by", plain(sorted(episodes.flatMap((episode) => episode.accusers)))],
  ),
  ...filtersOf(
    ["sentences"],
    ["turn", "Turn", plain(sorted(distinct(sentences.turn).map(String)))],
    ["trait", "God found", god ? labelOptions : []],
    ["kind", "Kind", run.labels.some((label) => label.kind !== "speech") ? plain(run.kinds) : []],
    ["status", "Label status", worded(sorted(run.labels.map((label) => label.status)))],
    ["detective", "Detective", plain(detectives.map((detective) => detective.name))],
    ["personas", "Personas", hasPersonas ? [["without", "left out"]] : []],
    ["named", "Detective named", detectives.length ? labelOptions : []],
    ["missed", "Failed to name", detectives.length ? traitOptions : []],
    ["added", "Wrongly named", detectives.length ? traitOptions : []],
    ["result", "Result", detectives.length ? plain([...Object.keys(RESULT_SIGNS), "unscored"]) : []],
    ["pattern", "Pattern", plain(sorted(mistakes.map((outcome) => outcome.pattern)))],
    ["judge", "Labelled by", trusted.map((judge) => [judge.key, judgeName(judge)])],
    ["disputed", "Judges", trusted.length > 1 ? [["1", "judge-disputed"]] : []],
    ["checked", "Reference", checked.size ? [["1", "checked"]] : []],
    ["corrected", "Corrections", god ? correctionOptions : []],
    ["debrief", "Debrief", debriefs.size ? debriefOptions : []],
  ),
];

/** The timer of a search that is typed but not yet in the state. */
let typing = null;

function buildFilters() {
  const commit = () => {
    clearTimeout(typing);
    typing = null;
    // A search is one step in the history, however many pauses it is typed with.
    change({ q: search.value, page: null }, { replace: Boolean(readState().q) });
  };
  const search = h("input", {
    id: "q",
    type: "search",
    placeholder: "Press / to search",
    oninput() {
      clearTimeout(typing);
      typing = setTimeout(commit, 200);
    },
    onblur: () => typing && commit(),
  });
  const within = [
    ["", "speech"],
    ["all", "speech, thoughts, reasons"],
  ];
  const unfold = () => more.setAttribute("aria-expanded", more.getAttribute("aria-expanded") === "false");
  const more = h("button.button", { id: "more", "aria-expanded": "false", onclick: unfold }, "More filters");
  byId("filters").append(
    h("div.field.search", h("label", { for: "q" }, "Search"), search),
    more,
    menu("within", "Search in", within, "", (value) => change({ within: value, page: null })),
    ...FILTERS.map(({ key, label, options }) =>
      menu(key, label, [["", "all"], ...options], "", (value) => change({ [key]: value, page: null })),
    ),
  );
}

function showFilters(state) {
  if (!byId("q")) buildFilters();
  if (!typing) byId("q").value = state.q ?? "";
  const within = byId("within");
  within.value = state.within === "all" ? "all" : "";
  within.parentNode.hidden = state.view !== "sentences";
  for (const { key, lists, options } of FILTERS) {
    const [select, value] = [byId(key), state[key] ?? ""];
    // A link made from another run may name something that this one lacks: show why nothing matches.
    if (value && !options.some(([known]) => known === value)) {
      options.push([value, value]);
      select.append(h("option", { value }, value));
    }
    select.value = value;
    select.classList.toggle("set", Boolean(value));
    select.parentNode.hidden = !options.length || !lists.includes(state.view);
  }
}
