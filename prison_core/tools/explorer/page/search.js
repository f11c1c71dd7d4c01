// Searching, which ignores case, accents, spacing and the shape of quotation marks, and marks what it finds.

const ALIKE = ["'‘’ʼ`´", '"“”„', "oø", "lł", "dđ", "iı"];
/** Text is searched in Unicode's form NFD, where an accent follows its letter. */
const ACCENT = "[\\u0300-\\u036f]";

function searchPattern(query) {
  const bare = query.toLowerCase().normalize("NFD").replace(new RegExp(ACCENT, "g"), "");
  const pieces = [...bare.trim().replace(/\s+/g, " ")].map((character) => {
    const alike = ALIKE.find((characters) => characters.includes(character));
    if (alike) return `[${alike}]`;
    return character === " " ? "\\s+" : character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
  });
  return pieces.length ? new RegExp(`(${pieces.map((piece) => `${piece}${ACCENT}*`).join("")})`, "iu") : null;
}

/** The pattern of the search in the view that is being drawn, if it has one. */
let sought = null;

const matches = (text) => !sought || sought.test(text.normalize("NFD"));

/** Splitting on a pattern with one group leaves the matches in the odd places. */
function marked(text) {
  if (!sought || !matches(text)) return text;
  const pieces = text.normalize("NFD").split(sought);
  return pieces.map((piece, place) => (place % 2 ? h("mark", piece.normalize()) : piece.normalize()));
}

/** An element that holds words from a model or a scenario. */
const quoted = (selector, text) => h(`${selector}.text`, { dir: "auto" }, marked(text));
