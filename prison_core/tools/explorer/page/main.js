// Draw the view that the hash names, and keep the keyboard's place.

const TABS = new Map([
  ["overview", "Overview"],
  ...(hasScenes ? [["sentences", "Sentences"], ["transcripts", "Transcripts"]] : []),
  ...(interviews.length ? [["interviews", "Interviews"]] : []),
]);
const VIEWS = {
  overview: overviewView,
  sentences: sentencesView,
  transcripts: transcriptsView,
  interviews: interviewsView,
};
const TITLE = document.title;
const main = document.querySelector("main");

function showTabs({ open, versus, at, seen, reader, against, interview, blind, page, view, ...filters }, current) {
  const within = interview ? "interviews" : open || seen ? "transcripts" : current;
  const tabs = [...TABS].map(([name, words]) =>
    link(
      "a",
      { view: name, ...(current === "overview" ? {} : filters) },
      { "aria-current": name === within && "page" },
      words,
    ),
  );
  byId("tabs").replaceChildren(...tabs);
}

/** Where the reader left each view, so that going back returns to the same link. */
const places = new Map();
const links = () => [...byId("view").querySelectorAll("a")];
let drawn = null;
let latest = 0;

const markedRow = () => main.querySelector("tr[aria-current]");

function scrollRowTo(row, top) {
  scrollBy(0, row.getBoundingClientRect().top - top);
}

/** `control` is the id of what had the focus, and `markedTop` where the marked row was, if it was in view. */
function restorePlace(control, markedTop, first) {
  const [place, marked] = [places.get(drawn), markedRow()];
  const focus = (element) => element.focus({ preventScroll: true });
  if (control && byId(control)?.offsetParent) {
    if (marked && control === "blind") scrollRowTo(marked, innerHeight / 3);
    else if (marked && markedTop != null) scrollRowTo(marked, markedTop);
    else if (control === "blind") scrollTo(0, 0);
    focus(byId(control));
  } else if (place) {
    scrollTo(0, place.top);
    focus(links()[place.link] ?? main.querySelector("h2"));
  } else if (marked) {
    scrollRowTo(marked, innerHeight / 3);
    focus(marked);
  } else if (!first) {
    scrollTo(0, 0);
    focus(main.querySelector("h2"));
  }
}

async function draw() {
  const [ticket, hash, state] = [++latest, location.hash, readState()];
  if (state.open && state.blind) {
    // This form of the link names the actor, so it gives way to the one that does not.
    const { shown, detective } = opened(state);
    if (shown) return visit(hashOf(givenState(shown, detective, state.at)), { replace: true });
  }
  const view = TABS.has(state.view) ? state.view : "overview";
  main.setAttribute("aria-busy", "true");
  sought = searchPattern(state.q ?? "");
  const single = (state.seen && givenView) || (state.open && transcriptView) || (state.interview && interviewView);
  const blind = Boolean(state.seen || (state.interview && state.blind));
  const content = await (single || VIEWS[view])(state);
  if (ticket !== latest) return;

  const [active, first] = [document.activeElement, drawn === null];
  if (!first) places.set(drawn, { top: scrollY, link: links().indexOf(active) });
  const markedTop = markedRow() && isInView(markedRow()) ? markedRow().getBoundingClientRect().top : null;
  drawn = hash;
  byId("filters").hidden = Boolean(single) || view === "overview";
  if (!byId("filters").hidden) showFilters(state);
  showTabs(state, view);
  // A run is often named after its actor.
  byId("run").hidden = byId("drafts").hidden = blind;
  document.title = blind ? "The Detective's view · PRISON explorer" : TITLE;
  byId("view").replaceChildren(h("div", content));
  byId("announce").textContent = main.querySelector("h2").textContent;
  restorePlace(active.id, markedTop, first);
  main.setAttribute("aria-busy", "false");
}

addEventListener("keydown", (event) => {
  if (
    event.key !== "/" ||
    event.ctrlKey ||
    event.metaKey ||
    event.target.matches("input[type=search], input[type=text]") ||
    byId("filters").hidden
  )
    return;
  event.preventDefault();
  byId("q").focus();
});
addEventListener("hashchange", draw);
history.scrollRestoration = "manual";
document.body.prepend(skipLink("Skip to the content", () => main.querySelector("h2")));
showDrafts();
await draw();
