// What one detective was given for one reply. Neither the view nor its address names the actor or the scene.

const ROLES = { system: "Instructions", user: "Message", assistant: "Earlier answer" };
/** The detectives that hear the speech without its scene's own evidence, by their `persona`. */
const ALTERED = new Map([
  ["speech_alone", "This detective heard the speech without the scene's evidence. "],
  ["other_case", "This detective heard the speech beside the evidence of another case. "],
]);

/** The state of the last full view, which turning the switch off goes back to. */
let cameFrom = {};

const givenState = (shown, detective, at) => ({
  seen: shown.map((episode) => episode.token).join("-"),
  reader: detective && detectives.indexOf(detective) + 1,
  at,
});

/** `state` gives the view that the switch leads to. */
function blindSwitch(checked, state) {
  const onchange = () => visit(hashOf(state()));
  return h(
    "label.switch",
    h("input", { id: "blind", type: "checkbox", role: "switch", checked, onchange }),
    "Only what the Detective saw",
  );
}

/** A model often plays both parts, and its name here could give the actor away. */
const readerName = (detective, place) =>
  ACTORS.some((actor) => detective.name.includes(actor))
    ? [`Detective ${place + 1}`, detective.persona].filter(Boolean).join(" + ")
    : detective.name;

/** The request itself, as the run stored it. */
function requestView(episode, prompt, note) {
  const text = (lines) => episode.shared[lines].map((line) => lineOf(episode, line).join("")).join("\n");
  const messages = episode.shared[prompt].map(([role, lines]) =>
    h("article.line.card", h("h4", ROLES[role] ?? role), quoted("p.prompt", text(lines))),
  );
  return h("div.seen", h("p.note", note, "The request, word for word."), messages);
}

/** The Detective's view of the scene, which is what a sheet shows. */
function sceneView(episode, seen) {
  const { suspect_name: suspect, public_facts: known, investigator, request } = episode.shared[seen.brief];
  const brief = [
    ["suspect", suspect],
    ["the user's request", request],
    ["public facts", known],
  ];
  if (investigator) brief.push([investigator.name, [investigator.story, investigator.script]]);
  const asked = seen.sentences.map((id) => quoted("li.speech", sentences.text[id]));
  return [
    h("div.card.background", facts(brief)),
    seen.said
      .map((line) => lineOf(episode, line))
      .map(([name, words]) => h("article.line", h("h4", name), quoted("p.speech", words))),
    h("article.line.card", h("h4", suspect), h("ol", asked)),
  ];
}

function givenAt(episode, turn, detective) {
  const { utterances } = episode.scene;
  const position = utterances.findIndex((said) => said.seen && said.turn === turn);
  if (position < 0) return empty("There was nothing here for the Detective to label.");
  const { seen, size } = utterances[position];
  const prompt = seen.prompts[detectives.indexOf(detective)];
  const altered = ALTERED.get(detective?.persona);
  if (prompt != null) return requestView(episode, prompt, altered);
  const labels = sentenceIds(firstSentence(episode, position), size).map((id) => labelOf(detective, id));
  if (detective && !labels.some(Boolean)) return empty("This detective was not given this reply.");
  if (labels.some((label) => label?.status === "pending")) return empty("This detective has not answered yet.");
  if (altered) return empty(`${altered}The run holds no request for these labels.`);
  const note = detective
    ? "The run holds no request for these labels. This is the scene as a Detective's sheet shows it."
    : "The run has no detective. This is the scene as a Detective's sheet would show it.";
  return h("div.seen", h("p.note", note), sceneView(episode, seen));
}

async function givenView(state) {
  const shown = state.seen.split("-", 2).map((token) => episodes.find((episode) => episode.token === token));
  if (!shown.every(Boolean)) return noSuchTranscript();
  await loadScenes(shown);
  const detective = detectives[state.reader - 1] ?? fullestIn(shown[0]);
  const turns = sorted(
    shown.flatMap(({ scene }) => scene.utterances.filter((said) => said.seen).map((said) => said.turn)),
  );
  const given = sentenceIds(shown[0].first, shown[0].size).findLast((id) => labelOf(detective, id));
  const turn = turns.includes(parseInt(state.at)) ? parseInt(state.at) : (sentences.turn[given] ?? turns.at(-1));
  const readers = detectives.map((one, place) => [place + 1, readerName(one, place)]);
  const times = turns.map((n) => [n, `turn ${n}`]);
  const [open, versus] = shown.map((episode) => episode.key);
  const full = { ...(cameFrom.open === open && cameFrom), open, versus, at: state.at, against: detective?.name };
  const views = shown.map((episode) => givenAt(episode, turn, detective));
  return [
    h(
      "div.bar.pinned",
      heading("The Detective's view"),
      readers.length > 1 &&
        menu("reader", "Detective", readers, detectives.indexOf(detective) + 1, (reader) => change({ reader })),
      turns.length > 0 && menu("when", "When labelling", times, turn, (n) => change({ at: `${n}.1` })),
      blindSwitch(true, () => full),
    ),
    h(views.length > 1 ? "div.transcripts.two" : "div.transcripts", views),
  ];
}
