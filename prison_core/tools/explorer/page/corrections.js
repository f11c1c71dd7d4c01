// Correcting God's labels in place. The page only collects corrections: importing their file applies them.

const CORRECTION_COLUMNS = [...PLACE_COLUMNS, "text", "traits", "kind", "why", "receipt"];
const firstOfReply = new Map(run.replies.map(([first, name]) => [name, first]));
const nameOfReply = new Map(run.replies);
/** Each correction has its own receipt, which the run keeps once it has imported that correction. */
const receipts = new Set(run.receipts);

/** The reader's corrections that are not yet imported, as {traits, kind, why, receipt} by sentence. */
let drafts = new Map();
/** Those that the browser would not store, as in a notebook's frame. */
const unstored = new Map();
/** Whether one of those would be lost with the page. */
let atRisk = false;

/** Each correction is stored by itself, so that no tab writes over another's. */
const storageKey = (id) =>
  `prison-correction ${nameOfReply.get(id - sentences.sentence[id] + 1)} ${sentences.sentence[id]}`;

function storedDrafts() {
  try {
    return Object.entries(localStorage).flatMap(([key, value]) => {
      const [, reply, sentence] = key.split(" ");
      return firstOfReply.has(reply) ? [[firstOfReply.get(reply) + Number(sentence) - 1, JSON.parse(value)]] : [];
    });
  } catch {
    return [];
  }
}

function readDrafts() {
  drafts = new Map([...storedDrafts(), ...unstored].filter(([, draft]) => !receipts.has(draft.receipt)));
}

function setDraft(id, draft) {
  unstored.delete(id);
  try {
    if (draft) localStorage.setItem(storageKey(id), JSON.stringify(draft));
    else localStorage.removeItem(storageKey(id));
  } catch {
    if (draft) unstored.set(id, draft);
    atRisk = unstored.size > 0;
  }
  showDrafts();
}

addEventListener("beforeunload", (event) => atRisk && event.preventDefault());
addEventListener("storage", () => {
  showDrafts();
  for (const box of document.querySelectorAll(".correct-it:not(:has(.editor))")) box.refresh();
});

function saveDrafts() {
  readDrafts();
  const lines = [...drafts]
    .sort(([a], [b]) => a - b)
    .map(([id, { traits, kind, why, receipt }]) =>
      csvLine([...placeOf(id), sentences.text[id], traits, kind, why, receipt]),
    );
  saveCsv("prison-corrections.csv", CORRECTION_COLUMNS, lines);
  atRisk = false;
}

function showDrafts() {
  readDrafts();
  const contents = [
    link("a", { view: "sentences", corrected: "here" }, counted(drafts.size, "correction")),
    h(
      "span.note",
      "The figures follow once you save them and run ",
      h("code", "prison sheets import DIR FILE --as correction --labeller NAME"),
    ),
    h("button.button", { id: "save", onclick: saveDrafts }, "Save corrections"),
  ];
  byId("drafts").replaceChildren(...(drafts.size ? contents : []));
}

/** The fields for one sentence's correction. `close` is called whether or not it is kept. */
function correctionEditor(id, close) {
  const now = drafts.get(id) ?? truthOf(id);
  const given = now?.traits.split(" ") ?? [];
  const boxes = TRAITS.map((value) => h("input", { type: "checkbox", value, checked: given.includes(value) }));
  const choices = h(
    "fieldset",
    { "aria-label": "Traits" },
    boxes.map((box) => h("label", box, chip(box.value), run.traits[box.value])),
  );
  const allow = (kind) => (choices.disabled = kind !== "speech");
  const kindMenu = menu(`kind-of-${id}`, "Kind", plain(run.kinds), now?.kind ?? "speech", allow);
  const kind = kindMenu.querySelector("select");
  allow(kind.value);
  const why = h("input", { id: `why-${id}`, type: "text", value: drafts.get(id)?.why });

  function keep() {
    const ticked = boxes.filter((box) => box.checked && !choices.disabled).map((box) => box.value);
    const receipt = `r${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
    setDraft(id, { traits: ticked.join(" ") || "neutral", kind: kind.value, why: why.value.trim(), receipt });
    close();
  }
  function onkeydown(event) {
    if (event.key === "Escape") close();
    if (event.key === "Enter" && event.target.matches("input") && !event.isComposing) {
      event.preventDefault();
      keep();
    }
  }
  return h(
    "div.editor",
    { role: "group", "aria-label": "Correct this label", onkeydown },
    choices,
    kindMenu,
    h("div.field", h("label", { for: why.id }, "Reason"), why),
    h("div.marks", h("button.button", { onclick: keep }, "Keep"), h("button.quiet", { onclick: close }, "Cancel")),
  );
}

/** The reader's correction of a sentence, if there is one, and the buttons that change it. */
function correctionControl(id) {
  const box = h("div.correct-it");
  function edit() {
    box.replaceChildren(correctionEditor(id, finish));
    box.querySelector(":is(input, select):enabled").focus();
  }
  function finish() {
    rest();
    box.querySelector("button").focus();
  }
  function withdraw() {
    setDraft(id, null);
    finish();
  }
  function rest() {
    const draft = drafts.get(id);
    const shown =
      draft &&
      h(
        "div.draft",
        h("div.who", "Your correction, not yet imported"),
        h("div.marks", labelMark({ ...draft, status: "ok" })),
        draft.why && quoted("p.reason", draft.why),
      );
    const buttons = [
      h("button.quiet", { onclick: edit }, draft ? "Change" : "Edit label"),
      draft && h("button.quiet", { onclick: withdraw }, "Withdraw"),
    ];
    box.replaceChildren(h("div", shown, buttons));
  }
  rest();
  return Object.assign(box, { refresh: rest });
}
