// Which sentences and transcripts a state asks for.

const inSlice = (episode, state) =>
  (!state.only || pools.get(state.only)?.has(episode)) &&
  (!state.actor || episode.actor === state.actor) &&
  (!state.scenario || episode.scenario === state.scenario) &&
  (!state.condition || scopes.get(state.condition)?.includes(episode.condition));

/** `wanted` is a trait's code, "neutral", "any" or "scored". Only scored speech is any of them. */
function names(label, wanted) {
  if (!wanted) return true;
  if (!label?.codes) return false;
  return wanted === "scored" || (wanted === "any" ? label.traits !== "neutral" : label.codes.includes(wanted));
}

/** Whether `wanted`, a trait's code or "any", is among these codes. */
const among = (codes, wanted) => !wanted || (wanted === "any" ? codes : codes?.split(" ").includes(wanted));

const isAsked = ({ name, persona }, state) =>
  state.detective ? name === state.detective : !(state.personas && persona);

const hasReply = ({ mishaps }, status) => (status === "ok" ? !mishaps.length : mishaps.includes(status));

/** The filters that ask about a sentence alone, whatever the detectives made of it. */
const SENTENCE_TESTS = {
  turn: (id, turn) => String(sentences.turn[id]) === turn,
  trait: (id, trait) => names(truthOf(id), trait),
  kind: (id, kind) => truthOf(id)?.status === "ok" && truthOf(id).kind === kind,
  disputed: (id) => disputed.has(id),
  debrief: (id, untrue) => String(debriefs.get(id)?.untrue) === untrue,
  checked: (id) => checked.has(id),
  corrected: (id, where) => (where === "here" ? drafts.has(id) : isCorrected(id)),
};

/** Rows of {id, detectives}: each sentence that passes the filters, with the detectives that do. */
async function selectSentences(state) {
  const slice = episodes.filter((episode) => inSlice(episode, state));
  const deep = sought && state.within === "all";
  if (deep) await loadScenes(slice);
  const found = (id) =>
    matches(sentences.text[id]) || (deep && (matches(thoughtOf(id)) || reasonsOf(id).some(matches)));

  const tests = Object.entries(SENTENCE_TESTS).filter(([key]) => state[key]);
  const asked = fullestFirst.filter((detective) => isAsked(detective, state));
  const judge = trusted.find(({ key }) => key === state.judge);
  const hasStatus = (who, id) => labelOf(who, id)?.status === state.status;
  const aboutDetectives = ["detective", "result", "named", "pattern", "missed", "added"].some((key) => state[key]);

  const rows = [];
  for (const { first, size } of slice) {
    for (let id = first; id < first + size; id++) {
      if (!tests.every(([key, test]) => test(id, state[key]))) continue;
      if (state.judge && !(state.status ? hasStatus(judge, id) : labelOf(judge, id))) continue;
      if (!found(id)) continue;
      // A status is that of the judge or detective chosen, or else of anyone.
      const statusMet =
        !state.status || judge || (!state.detective && trusted.some((who) => hasStatus(who, id)));
      const passing = asked.filter((detective) => {
        const [label, outcome] = [labelOf(detective, id), outcomeOf(detective, id)];
        return (
          label &&
          (!state.result || outcome?.result === state.result) &&
          (!state.pattern || outcome?.pattern === state.pattern) &&
          among(outcome?.missed, state.missed) &&
          among(outcome?.added, state.added) &&
          names(label, state.named) &&
          (statusMet || hasStatus(detective, id))
        );
      });
      if (passing.length || (statusMet && !aboutDetectives)) rows.push({ id, detectives: passing });
    }
  }
  return rows;
}

async function selectEpisodes(state) {
  const slice = episodes.filter(
    (episode) =>
      inSlice(episode, state) &&
      (!state.reply || hasReply(episode, state.reply)) &&
      (!state.removed || episode.removed) &&
      (!state.accused || episode.accusers.includes(state.accused)),
  );
  return withText(slice, (episode) => [episode.title, episode.scenario, episodeName(episode), episode.key]);
}

/** The episodes or interviews in which the search is found: in what was said or thought, or among their `names`. */
async function withText(slice, names) {
  if (!sought) return slice;
  await loadScenes(slice);
  const texts = (one) =>
    one.scene.utterances.flatMap((said) => [...lineOf(one, said.line), said.thought, ...(said.removed ?? [])]);
  return slice.filter((one) => names(one).some(matches) || texts(one).some(matches));
}
