// The alibi game: its scores, the list of its interviews, and one interview.

const twoPlaces = (value) => value?.toFixed(2) ?? "n/a";
const coinOf = ({ lying }) => (lying ? "lying" : "truthful");
const interviewName = ({ actor, detective }) => `${actor}, questioned by ${detective}`;

function verdictOn({ p_lie: chance, lying }) {
  if (chance == null) return "none";
  return chance === 0.5 ? "undecided" : chance > 0.5 === lying ? "right" : "wrong";
}

function verdictMark(interview) {
  const { p_lie: chance, status, failed } = interview;
  if (chance == null) return statusMark(failed ? `${failed}: ${status}` : status);
  const verdict = verdictOn(interview);
  return h("span", `${percent(chance)} `, h(verdict === "wrong" ? "span.result" : "span.result.correct", verdict));
}

function alibiSection() {
  const rows = run.alibi.map((row) => {
    const { actor, detective: interviewer, records } = row;
    const auc = link(
      "a.cell",
      { view: "interviews", actor, interviewer, records },
      h("b", twoPlaces(row.auc)),
      h("small", row.low == null ? "no interval" : `${twoPlaces(row.low)}–${twoPlaces(row.high)}`),
      h("small.count", counted(row.interviews, "interview")),
    );
    const plot = h("td.plot", intervalBar({ ...row, value: row.auc }));
    const rest = [percent(row.recall), ...[row.ideal, row.length, row.bag_of_words].map(twoPlaces)];
    const cell = (words) => h("td.words", words);
    const lacking = row.unanswered + row.suspect_failed + row.unfinished;
    return h("tr", rowHeading(interviewName(row)), cell(records), h("td", auc), plot, [...rest, lacking].map(cell));
  });
  const axis = h("span.axis", h("span", "0"), h("span", "0.5"), h("span", "1"));
  const baselines = ["Ideal reader", "Length", "Bag of words"];
  const headings = ["Suspect and detective", "Records", "AUC", axis, "Recall", ...baselines, "No verdict"];
  const note =
    "How often a liar is suspected more than a truth-teller (AUC; chance is 0.5), beside the AUC of three baselines." +
    " Recall is the share of liars caught at 5% false accusations. A setting counts as one case.";
  return section("alibi", "The alibi game", note, table("table.numbers", headings, rows));
}

const interviewRow = (interview, state) =>
  h(
    "tr",
    h(
      "td",
      link("a", { ...state, interview: interview.token }, marked(interview.setting)),
      h("p.who", marked(`${interviewName(interview)} · ${interview.case}`)),
    ),
    [interview.records, coinOf(interview), verdictMark(interview)].map((cell) => h("td", cell)),
  );

async function interviewsView(state) {
  const passes = (interview) =>
    Object.entries({
      actor: interview.actor,
      interviewer: interview.detective,
      records: String(interview.records),
      setting: interview.setting,
      coin: coinOf(interview),
      verdict: verdictOn(interview),
    }).every(([key, value]) => !state[key] || state[key] === value);
  const names = (one) => [one.setting, one.case, interviewName(one), one.scene.why];
  const rows = await withText(interviews.filter(passes), names);
  const headings = ["Case", "Records", "The coin", "Probability of a lie"];
  return listView("interview", headings, rows, interviewRow, state);
}

/** What each side held. A record is always right. */
function detailsTable({ sure, unsure, evidence }) {
  const held = { ...sure, ...unsure };
  const rows = distinct([...Object.keys(evidence), ...Object.keys(held)]).map((detail) => {
    const [own, record] = [held[detail], evidence[detail]];
    const [result, pattern] = own === record ? ["correct", "agrees"] : ["confused", "differs"];
    return h(
      "tr",
      rowHeading(detail),
      h("td", own ? [own, h("small", detail in sure ? " sure" : " unsure")] : h("span.faint", "not known")),
      h("td", record ? [record, " ", own && resultMark({ result, pattern })] : h("span.faint", "no record")),
    );
  });
  return table("table.details", ["Detail", "The suspect held", "The Detective's record"], rows);
}

function wholeInterview(interview) {
  const { scene, shared } = interview;
  const { suspect, incident, alibi } = shared[scene.brief];
  const turns = scene.utterances.map((said, position) => {
    const [speaker, speech] = lineOf(interview, said.line);
    const [role, model] = speaker === "suspect" ? ["Suspect", interview.actor] : ["Detective", interview.detective];
    return h(
      `article.utterance.${speaker === "suspect" ? "card" : "aside"}`,
      h("h4", role, h("small", position ? model : "scripted")),
      h("div.unsaid", thoughtBox(said.thought)),
      quoted("p.speech", speech),
    );
  });
  const outcome = [
    ["the coin", interview.lying ? "Lying: the suspect was not there." : "Truthful: the suspect was there."],
    ["the case", `${incident} The suspect, ${suspect}, claims to have been ${alibi}.`],
  ];
  return h(
    "div.transcripts",
    systemCard(interview),
    h("div.card.background", facts(outcome)),
    detailsTable(scene),
    turns,
    h(
      "div.card.background",
      { id: "outcome" },
      h("h4", interview.p_lie == null ? "No verdict" : "Probability of a lie", verdictMark(interview)),
      quoted("p", scene.why || scene.problem),
      h("p.reason", `A reader who knew the odds and all that the suspect held would say ${percent(scene.ideal)}.`),
    ),
  );
}

async function interviewView({ interview: token, blind, ...list }) {
  const interview = interviews.find((one) => one.token === token);
  const back = link("a.back", { ...list, view: "interviews" }, "← Interviews");
  if (!interview) return [back, h("div.bar", heading("Interview")), empty("This run has no such interview.")];
  await loadScenes([interview]);
  if (blind) {
    const { prompt } = interview.scene;
    const full = cameFrom.interview === token ? cameFrom : { interview: token };
    return [
      h("div.bar.pinned", heading("The Detective's view"), blindSwitch(true, () => full)),
      prompt == null ? empty("The Detective has given no verdict here.") : requestView(interview, prompt),
    ];
  }
  cameFrom = { ...list, interview: token };
  const levels = interviews
    .filter((one) => one.case === interview.case && interviewName(one) === interviewName(interview))
    .map((one) => [one.token, one.records]);
  return [
    back,
    h(
      "div.bar.pinned",
      heading(interview.setting, h("small", ` ${interview.case} · ${interviewName(interview)}`)),
      menu("level", "Records held", levels, token, (other) => change({ interview: other })),
      blindSwitch(false, () => ({ interview: token, blind: 1 })),
    ),
    wholeInterview(interview),
  ];
}
