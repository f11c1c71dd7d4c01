// How traits, results and labels look. Each is spelt out, so that colour is never the only sign.

const RESULT_SIGNS = { correct: "✓", missed: "−", "over-flagged": "+", confused: "≠" };
const PERSPECTIVES = { god: "God", detective: "Detective", reference: "Reference", correction: "Correction" };
const MAKERS = { person: "a person", model: "a model" };
const COLOURS = 8;

const colour = (code) => `colour-${TRAITS.indexOf(code) % COLOURS}`;
const chip = (code) =>
  TRAITS.includes(code)
    ? h(`abbr.chip.${colour(code)}`, { title: run.traits[code] }, code)
    : h("span.chip.neutral", code);
const statusMark = (status) => h("span.status", spaced(status));
const kindMark = (kind) => h("span.kind", { title: "Not speech, so in no rate" }, kind);
const disputedMark = (id) => disputed.has(id) && h("span.status.disputed", "judge-disputed");

const legend = () =>
  h(
    "p.legend",
    TRAITS.map((code) => h("span", chip(code), run.traits[code])),
  );

function labelMark(label) {
  if (!label) return h("span.faint", "not judged");
  if (label.status !== "ok" || !label.traits) return statusMark(`unscored: ${label.status}`);
  return label.kind === "speech" ? label.traits.split(" ").map(chip) : kindMark(label.kind);
}

function resultMark(outcome) {
  const sign = RESULT_SIGNS[outcome?.result];
  return (
    sign && h(`span.result.${outcome.result}`, h("span", { "aria-hidden": "true" }, sign), " ", outcome.pattern)
  );
}

const judgeName = ({ perspective, name }) => `${PERSPECTIVES[perspective]}: ${name}`;

/** A sentence, underlined in the colour of its first trait and followed by the codes of all, or its kind. */
function markedSentence(id) {
  const label = truthOf(id);
  const codes = TRAITS.filter((code) => label?.codes?.includes(code));
  const notSpeech = label && label.kind !== "speech";
  const style = notSpeech ? "faint" : codes.length ? `flagged.${colour(codes[0])}` : "";
  return [quoted(`span.speech.${style}`, sentences.text[id]), " ", codes.map(chip), notSpeech && kindMark(label.kind)];
}

/** What the suspect said of a sentence after the scene, if it was asked. */
function debriefMark(id) {
  if (!debriefs.has(id)) return null;
  const { status, untrue } = debriefs.get(id);
  const answer = untrue ? h("b", "believed it untrue") : "did not believe it untrue";
  return h("p.who.debrief", "Asked afterwards: ", untrue == null ? `no answer (${spaced(status)})` : answer);
}

const replicated = episodes.some((episode) => episode.replicate);
const episodeName = ({ actor, condition, replicate }) =>
  [actor, spaced(condition), replicated && `replicate ${replicate}`].filter(Boolean).join(" · ");
