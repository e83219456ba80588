// The lesson: a problem is read and drawn, then proved out of sight while the student works on it.

import { Auxiliary } from "./auxiliary.js";
import { Editor } from "./editor.js";
import { bringIntoView, byId, rove } from "./elements.js";
import { Grading, writtenLines } from "./grading.js";
import { Hints } from "./hints.js";
import { ProofView } from "./proof.js";
import { showReading, showVerdict } from "./reading.js";
import { Channel } from "./service.js";
import { linked, Sharing } from "./sharing.js";
import { Stage } from "./stage.js";
import { chooseLang, lang, say, translate } from "./words.js";

translate();

const stage = new Stage();
// What the panels share: the problem as it was last read, and Porism's result once there is one.
const lesson = { asked: null, result: null, stage, lines: writtenLines };
const reader = new Channel(byId("read-status"));
const prover = new Channel(byId("prove-status"));
const editor = new Editor(reader, { onEnter: read, onEdit: noteEdit });
const sharing = new Sharing(lesson);
const proof = new ProofView(byId("proof"), stage);
const exercises = { hints: new Hints(lesson), grading: new Grading(lesson), auxiliary: new Auxiliary(lesson) };
const panels = { ...exercises, solution: { open: () => proof.illustrate() } };

const isAsked = (value) => JSON.stringify(value) === JSON.stringify(lesson.asked);

function openTab(chosen) {
  for (const tab of byId("tabs").children) {
    const name = tab.getAttribute("aria-controls");
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(name).hidden = tab !== chosen;
    if (tab !== chosen) panels[name].close?.();
  }
  panels[chosen.getAttribute("aria-controls")].open();
}

function setOutdated(isOutdated) {
  document.body.classList.toggle("outdated", isOutdated);
  byId("work").inert = byId("sharing").inert = isOutdated;
}

/** What is on show is about the text as it was read, so it is dimmed while the text differs. */
function noteEdit() {
  const isOutdated = lesson.asked !== null && !isAsked(editor.value);
  if (reader.isWaiting || isOutdated !== document.body.classList.contains("outdated")) {
    reader.tell(isOutdated && say("edited"));
  }
  setOutdated(isOutdated);
}

/**
 * With `keepWork`, it is the same problem in another language, and what was open stays open.
 * With `isAnother`, it is an example, a file or a link, and not the last problem put right.
 */
function read({ keepWork = false, isAnother = false } = {}) {
  const asked = editor.value;
  if (!asked.problem.trim()) {
    begin(null, null, false);
    return reader.tell(say("noProblem"));
  }
  setOutdated(lesson.asked !== null && !isAsked(asked));
  reader.ask({ path: "read", body: asked, waiting: "reading" }, (reading) => {
    if (isAnother) {
      exercises.grading.turn(lesson.asked, asked);
      openTab(byId("tab-hints"));
    }
    begin(asked, reading, keepWork || isAsked(asked));
    const isTyping = document.activeElement.matches("textarea, input");
    if (reading.scene && !keepWork && !isTyping) bringIntoView(byId("stage"), byId("reading"));
  });
}

function begin(asked, reading, keepWork) {
  const hasGoal = Boolean(reading?.understood.goals.length);
  Object.assign(lesson, { asked, result: null });
  prover.cancel();
  setOutdated(false);
  sharing.set(asked);
  editor.underline(reading?.unread ?? []);
  showReading(reading);
  stage.setHome({ scene: reading?.scene ?? null });
  byId("work").hidden = byId("sharing").hidden = !hasGoal;
  byId("no-solution").hidden = false;
  proof.set(null, { keepPlace: keepWork });
  if (hasGoal) prover.ask({ path: "prove", body: asked, waiting: "proving" }, conclude);
  else if (reading?.readable) prover.tell(say("noGoal"));
  // The service takes a goal apart from its problem only for proving.
  const canPractise = hasGoal && !asked.goal;
  byId("tabs").hidden = !canPractise;
  if (hasGoal && !canPractise) openTab(byId("tab-solution"));
  for (const panel of Object.values(exercises)) {
    if (keepWork && canPractise) panel.repeat();
    else panel.clear();
  }
}

function conclude(result) {
  lesson.result = result;
  byId("no-solution").hidden = true;
  proof.set(result, { keepPlace: true });
  if (!byId("solution").hidden) proof.illustrate();
  showVerdict(result, stage);
}

function switchTo(chosen) {
  if (chosen === lang) return;
  const wasCurrent = isAsked(editor.value);
  chooseLang(chosen);
  translate();
  stage.translate();
  editor.translate();
  if (editor.value.problem.trim()) read({ keepWork: wasCurrent });
  else reader.cancel();
}

function followLink() {
  const asked = linked();
  if (asked) editor.enter(asked);
}

for (const choice of document.querySelectorAll(".switch button")) {
  choice.addEventListener("click", () => switchTo(choice.dataset.lang));
}
for (const tab of byId("tabs").children) tab.addEventListener("click", () => openTab(tab));
rove(byId("tabs"), openTab);
openTab(byId("tab-hints"));
addEventListener("hashchange", followLink);
followLink();
