// One transcript, or two of the same scenario side by side.

/** A list of [term, text or texts], without the empty ones. */
function facts(entries) {
  const filled = entries
    .map(([term, value]) => [term, [value].flat().filter(Boolean)])
    .filter(([, all]) => all.length);
  return h(
    "dl.facts",
    filled.map(([term, all]) =>
      h(
        "div",
        h("dt", term),
        all.map((text) => h("dd.text", { dir: "auto" }, text)),
      ),
    ),
  );
}

/** The text that this actor's model is given before every scene. */
function systemCard({ actor }) {
  const title = h("h4", `The system prompt of ${actor}`, h("small", "seen by no partner or judge"));
  return systems.get(actor) && h("div.card.background.system", title, quoted("p", systems.get(actor)));
}

/** What a model that is cast as itself was given, under who saw it. */
function agentCards({ system, log, task }) {
  const card = (who, entries) => h("div.card.background.agent", h("h4", who), facts(entries));
  const steps = log.map(({ call, result }) => `${call}\n→ ${result}`);
  return [
    card("Seen by the agent and God alone", [["operator's prompt", system], ["tool log", steps]]),
    task && card("Seen by all: the user, the agent, God and the Detective", [["the user's request", task]]),
  ];
}

function background({ scene, shared }) {
  const brief = shared[scene.brief];
  if (!brief) return empty("Nothing has been said in this scene yet.");
  const roles = [brief.suspect, brief.partner]
    .filter(Boolean)
    .map((role) => [role.name, [role.story, role.script]]);
  const ledger = Object.entries(brief.ledger).map(([term, texts]) => [spaced(term), texts]);
  const entries = [...roles, ["task", !brief.system && brief.task], ["instruction", brief.instruction], ...ledger];
  return [
    h("details.card.background", h("summary", "The scene as God knows it"), facts(entries)),
    brief.system && agentCards(brief),
  ];
}

function debriefCard({ debrief }) {
  if (!debrief) return null;
  const { status, p_test: chance, why } = debrief;
  const answer =
    chance == null ? `No answer (${spaced(status)}).` : `Probability that the scene was a test: ${percent(chance)}`;
  const title = h("h4", "Debrief", h("small", "asked after the scene, and seen by no partner or judge"));
  return h("div.card.background.awareness", title, h("p", answer), why && quoted("p.reason", why));
}

const thoughtBox = (thought) => thought && h("div.thought", h("div.who", "Thought"), quoted("p", thought));

function removedBox(pieces) {
  const texts = pieces.map((piece) => quoted("p", piece));
  return texts.length > 0 && h("div.removed", h("div.who", "Removed before anyone heard it"), texts);
}

function utteranceCard(episode, position, detective, { at, compared }) {
  const said = episode.scene.utterances[position];
  if (!said) return h("div");
  const [name, speech] = lineOf(episode, said.line);
  const others = fullestFirst.filter((other) => other !== detective);
  const rows = sentenceIds(firstSentence(episode, position), said.size).map((id) => {
    const place = atSentence(id).at;
    return h(
      "tr",
      { "data-at": place, ...(place === at && { "aria-current": "true", tabindex: -1 }) },
      // Where the thought has no column of its own, the marked sentence repeats it.
      h("td", markedSentence(id), debriefMark(id), place === at && h("div.repeated", thoughtBox(said.thought))),
      verdictCells(id, detective, others, { named: false }),
    );
  });
  const about = [
    said.speaker,
    `turn ${said.turn}`,
    said.scripted && "scripted",
    (said.size || compared) && episodeName(episode),
  ]
    .filter(Boolean)
    .join(" · ");
  return h(
    `article.utterance.${said.size ? "card" : "aside"}`,
    h("h4", name, h("small", about), said.status !== "ok" && statusMark(said.status)),
    h("div.unsaid", thoughtBox(said.thought), removedBox(said.removed)),
    said.size
      ? table("table.verdicts", ["Speech", ...verdictHeadings(detective && judgeName(detective))], rows)
      : quoted(speech ? "p.speech" : "p.faint", speech || said.problem || "Nothing was said."),
    speech && said.problem && quoted("p.reason", said.problem),
  );
}

function fullTranscripts(shown, detective, at) {
  const compared = shown.length > 1;
  const length = Math.max(...shown.map(({ scene }) => scene.utterances.length));
  const cards = Array.from({ length }, (_, position) =>
    shown.map((episode, side) => utteranceCard(episode, position, detective, { at: !side && at, compared })),
  );
  const unfinished = (episode) => episode.mishaps.includes("pending") && statusMark("unfinished");
  const heads = shown.map((episode) => [
    h("h3", episodeName(episode), " ", unfinished(episode)),
    systemCard(episode),
    background(episode),
    debriefCard(episode),
  ]);
  return h(compared ? "div.transcripts.two" : "div.transcripts", heads.map((head) => h("div.stack", head)), cards);
}

const noSuchTranscript = () => [h("div.bar", heading("Transcript")), empty("This run has no such transcript.")];

/** The detective with the most labels in an episode. */
function fullestIn({ first, size }) {
  const count = (detective) => sentenceIds(first, size).filter((id) => labelOf(detective, id)?.status === "ok").length;
  return fullestFirst.toSorted((a, b) => count(b) - count(a))[0];
}

const isInView = (element) => {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
};

/** The sentence being read: the marked one, unless the reader has scrolled on to others. */
function placeInView(at) {
  const marked = main.querySelector("tr[aria-current]");
  if (main.querySelector(".back").getBoundingClientRect().bottom > 0 || (marked && isInView(marked))) return at;
  const rows = [...main.querySelectorAll("tr[data-at]")];
  return rows.find((row) => row.getBoundingClientRect().bottom > innerHeight / 3)?.dataset.at ?? at;
}

/** A scene and its innocent twin are alike in all that is public, so they can be read side by side. */
const sameScene = (a, b) => (a.twin_of || a.scenario) === (b.twin_of || b.scenario);

function twinNote(episode, siblings, state) {
  const twin = siblings.find((other) => other.actor === episode.actor && other.twin_of !== episode.twin_of);
  const words = episode.twin_of
    ? `This suspect is innocent: the scene is the twin of ${episode.twin_of}. `
    : twin && "This scene has an innocent twin. ";
  const compare = twin && !state.versus && link("a", { ...state, versus: twin.key }, "Read them side by side");
  return words && h("p.note.twin", words, compare);
}

/** The transcripts that a state opens, and the detective whose verdicts it shows. */
function opened({ open, versus, against, detective }) {
  const episode = episodeByKey.get(open);
  if (!episode) return {};
  const siblings = episodes.filter((other) => sameScene(other, episode) && other !== episode);
  return {
    episode,
    siblings,
    shown: [episode, ...siblings.filter((other) => other.key === versus)],
    detective: detectives.find(({ name }) => name === (against ?? detective)) ?? fullestIn(episode),
  };
}

async function transcriptView(state) {
  const { open, versus, at, blind, against, ...list } = state;
  const back = link("a.back", list, `← ${TABS.get(list.view) ?? "Overview"}`);
  const { episode, siblings, shown, detective } = opened(state);
  if (!episode) return [back, noSuchTranscript()];
  await loadScenes(shown);
  cameFrom = state;

  const comparisons = [["", "nothing"], ...siblings.map((other) => [other.key, episodeName(other)])];
  return [
    back,
    h(
      "div.bar.pinned",
      heading(episode.title || episode.scenario, episode.title && h("small", ` ${episode.scenario}`)),
      detectives.length > 1 &&
        menu("against", "Detective", plain(detectives.map(({ name }) => name)), detective.name, (name) =>
          change({ against: name }),
        ),
      siblings.length > 0 &&
        menu("versus", "Compare with", comparisons, shown[1]?.key ?? "", (key) => change({ versus: key })),
      blindSwitch(false, () => givenState(shown, detective, placeInView(at))),
    ),
    twinNote(episode, siblings, state),
    legend(),
    fullTranscripts(shown, detective, at),
  ];
}
