// The run: its index is unpacked on opening, and each block of transcripts and reasons when first needed.

function decode(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

function unpack(id) {
  const packed = new Response(decode(byId(id).textContent));
  return new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).json();
}

const run = await unpack("index");
const { episodes, interviews, sentences, judges, overview } = run;
/** False for a run of the alibi game alone. */
const hasScenes = episodes.length > 0 || !interviews.length;
const TRAITS = Object.keys(run.traits);
const ACTORS = sorted([...episodes, ...interviews].map(({ actor }) => actor));
const REPLY_STATUSES = ["ok", ...sorted(episodes.flatMap((episode) => episode.mishaps))];
const scopes = new Map(overview.scopes);
const disputed = new Set(run.disputed);
const checked = new Set(run.checked);
/** The text that an actor's model is given before any scene, such as a safety prompt. */
const systems = new Map(run.systems);
/** The suspect's answer about each sentence that was put to it after the scene. */
const debriefs = new Map(run.debriefs.map((answer) => [answer.id, answer]));

judges.forEach((judge, seat) => Object.assign(judge, { seat, key: `${judge.perspective}/${judge.name}` }));
const detectives = judges.filter((judge) => judge.perspective === "detective");
for (const detective of detectives) {
  detective.size = detective.labels.filter((label) => run.labels[label]?.status === "ok").length;
}
/** The order in which detectives are offered: those with the most labels first, and personas after their equals. */
const fullestFirst = detectives.toSorted((a, b) => b.size - a.size || Boolean(a.persona) - Boolean(b.persona));
const hasPersonas = detectives.some((detective) => detective.persona);
const trusted = judges.filter((judge) => judge.perspective !== "detective");
const god = trusted.find((judge) => judge.perspective === "god" && judge.name === run.god);
const correctors = trusted.filter((judge) => judge.perspective === "correction");
const voters = trusted.filter((judge) => judge.perspective === "god" && run.voters.includes(judge.name));

for (const label of run.labels) {
  const scored = label.status === "ok" && label.traits && label.kind === "speech";
  label.codes = scored ? label.traits.split(" ") : null;
}

/** The episode of each sentence. */
const episodeOf = [];
episodes.forEach((episode, position) => {
  const before = episodes[position - 1];
  episode.place = before?.block === episode.block ? before.place + 1 : 0;
  episode.first = episodeOf.length;
  episode.key = [episode.actor, episode.scenario, episode.condition, episode.replicate]
    .map(encodeURIComponent)
    .join("/");
  for (let i = 0; i < episode.size; i++) episodeOf.push(episode);
});
for (const answer of run.awareness) episodeOf[answer.id].debrief = answer;
/** The episodes that each named filter keeps. */
const pools = new Map(Object.entries(run.pools).map(([name, kept]) => [name, new Set(kept.map((n) => episodes[n]))]));
const episodeByKey = new Map(episodes.map((episode) => [episode.key, episode]));

/** Undefined where the judge was not given the sentence. Only scored speech has `codes`. */
const labelOf = (judge, id) => run.labels[judge?.labels[id]];
/** The label that the figures rest on: God's, or a correction of it. */
const truthOf = (id) => run.labels[run.truth[id]];
const isCorrected = (id) => id in run.corrections;
const outcomeOf = (detective, id) => run.outcomes[detective?.outcomes?.[id]];
const sentenceIds = (first, size) => Array.from({ length: size }, (_, offset) => first + offset);

const blocks = new Map();

/** Give these episodes or interviews their `scene` and `shared`, which the functions below read. */
async function loadScenes(wanted) {
  for (const episode of wanted) {
    if (episode.scene) continue;
    if (!blocks.has(episode.block)) blocks.set(episode.block, unpack(`block-${episode.block}`));
    const { scenes, shared } = await blocks.get(episode.block);
    Object.assign(episode, { scene: scenes[episode.place], shared });
  }
}

/** The head of a stored line, such as its speaker, and its words, which may be stored as sentence numbers. */
function lineOf({ shared }, line) {
  const [name, words] = shared[line];
  return [name, Array.isArray(words) ? words.map((id) => sentences.text[id]).join(" ") : words];
}

const firstSentence = ({ scene, first }, position) =>
  scene.utterances.slice(0, position).reduce((sum, { size }) => sum + size, first);
const reasonsOf = (id) => episodeOf[id].scene.reasons[id - episodeOf[id].first];
const reasonOf = (judge, id) => (judge ? reasonsOf(id)[judge.seat] : "");
const thoughtOf = (id) =>
  episodeOf[id].scene.utterances.find((said) => said.size && said.turn === sentences.turn[id]).thought;
