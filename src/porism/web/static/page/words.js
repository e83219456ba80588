// The page's own words, in English and Chinese, and the choice between them.

const WORDS = {
  title: ["Porism: a geometry tutor", "Porism：几何辅导"],
  tagline: ["Draw it, think it through, prove it.", "画图，思考，证明。"],
  language: ["Language", "语言"],
  stop: [".", "。"],
  space: [" ", ""],
  comma: [", ", "，"],
  colon: [": ", "："],
  or: [" or ", "或"],

  problem: ["Problem", "题目"],
  problemExample: [
    "Type or paste a problem, or drop a file here. For example: In △ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC.",
    "输入或粘贴题目，也可以把文件拖到这里。例如：在△ABC中，AB＝AC，D是BC的中点。求证：AD⊥BC。",
  ],
  examples: ["Examples…", "选择例题…"],
  openFile: ["Open a file", "打开文件"],
  sheet: ["Problems in the file", "文件中的题目"],
  drawingGoal: ["What is to be proved in this drawing?", "要在这个图形中证明什么？"],
  closeDrawing: ["Type a problem instead", "改为输入题目"],
  symbols: ["Symbols", "符号"],
  read: ["Draw the figure", "读题画图"],
  noProblem: ["Type a problem first, or pick an example.", "请先输入题目，或选择一道例题。"],
  edited: ["The problem has changed. Draw the figure again to go on.", "题目已改动，请重新读题画图。"],
  noGoal: ["Now say what is to be proved or found.", "请再写出要证明或要求的内容。"],
  given: ["Given", "已知"],
  goal: ["Goal", "目标"],
  notes: ["Notes", "说明"],
  part: ["Part {}", "第{}问"],
  option: ["Option {}", "选项{}"],
  provableIf: ["Porism has a solution, under assumptions read from the figure.", "Porism 在依据图形所作的附加假设下解出了此题。"],
  provable: ["Porism has a solution. Try it yourself first.", "Porism 已经解出此题，先自己试一试吧。"],

  figure: ["Figure", "图形"],
  welcome: ["The figure will appear here, and you can drag its points.", "图形会显示在这里，图中的点可以拖动。"],
  noFigure: ["There is no figure to show for this problem.", "这道题没有可以显示的图形。"],
  drag: ["Drag a point: the givens keep holding.", "拖动任意一点，已知条件始终成立。"],
  counterexample: ["Counter-example", "反例"],
  anotherFigure: ["A figure with another value", "所求的值不同的另一种图形"],
  lineFails: ["Line {} is false in this figure", "第{}行在此图中不成立"],
  showCounterexample: ["Show the counter-example", "查看反例"],
  restore: ["Reset", "复原"],

  work: ["Work on the problem", "解题"],
  tabHints: ["Hints", "提示"],
  tabGrading: ["My proof", "我的证明"],
  tabAuxiliary: ["My auxiliary line", "我的辅助线"],
  tabSolution: ["Porism’s proof", "参考解答"],

  hintsLead: ["Stuck? Each hint gives away only a little more.", "没有思路？每条提示只多透露一点。"],
  hintsFollow: ["These hints go on from your lines in “My proof”.", "提示会接着你在“我的证明”中写下的步骤。"],
  firstHint: ["Give me a hint", "给我一点提示"],
  nextHint: ["Next hint ({} of {})", "下一条提示（{}/{}）"],
  lastHint: ["No more hints", "提示已全部给出"],
  "hint-notice": ["What to notice", "观察"],
  "hint-method": ["The method", "方法"],
  "hint-auxiliary": ["The auxiliary line", "辅助线"],
  "hint-claim": ["The key claim", "关键结论"],
  "hint-step": ["The next step", "下一步"],

  gradingLead: ["Write one step to a line, with its reason in brackets.", "每行写一步，理由写在括号里。"],
  linesExample: ["AB = AC (given)\n∠B = ∠C (base angles)", "∵AB＝AC（已知），\n∴∠B＝∠C（等边对等角）．"],
  grade: ["Check my proof", "批改"],
  noLines: ["Write at least one line first.", "请先写下至少一行。"],
  lookAt: ["Look at line {} first.", "请先看第{}行。"],
  linesEdited: ["Your proof has changed since these marks.", "证明已改动，下面是上一次的批改结果。"],
  "grade-correct": ["Correct", "证明正确"],
  "grade-wrong": ["Not right yet", "证明有误"],
  "grade-incomplete": ["Not finished yet", "证明还不完整"],
  "grade-unreadable": ["Not all of it was understood", "有的内容未能读懂"],
  "line-accepted": ["Accepted", "正确"],
  "line-false": ["False", "不成立"],
  "line-unjustified": ["Not yet justified", "依据不足"],
  "line-circular": ["Circular", "循环论证"],
  "line-wrong-reason": ["Wrong reason", "理由有误"],
  "line-wrong-correspondence": ["Vertices do not correspond", "对应关系有误"],
  "line-side-side-angle": ["Side-side-angle", "误用“边边角”"],
  "line-overdetermined": ["Construction asks too much", "作图条件过多"],
  "line-unreadable": ["Not understood", "未能读懂"],
  "line-unchecked": ["Not checked", "未批改"],

  tools: ["Drawing tools", "作图工具"],
  "tool-move": ["Move", "移动"],
  "tool-join": ["Join", "连接"],
  "tool-midpoint": ["Midpoint", "中点"],
  "tool-double": ["Double", "倍长"],
  "tool-parallel": ["Parallel", "平行线"],
  "tool-perpendicular": ["Perpendicular", "垂线"],
  auxiliaryLead: ["Choose a tool and pick points in the figure, or say it in words.", "选一个工具后在图中点选，或直接写出作法。"],
  constructionExample: ["For example: Join BD.", "例如：连接BD。"],
  erase: ["Erase", "清除"],
  try: ["Does it lead to a proof?", "这样能证出来吗？"],
  noConstruction: ["Draw or describe a line first.", "请先画出或写出一条辅助线。"],

  noSolution: ["The proof is not ready yet.", "解答还没有准备好。"],
  concealed: ["The proof stays hidden until you ask for it.", "解答先不显示，想看时再打开。"],
  stepwise: ["Go step by step", "逐步查看"],
  whole: ["Show all steps", "显示全部步骤"],
  rest: ["Show all", "显示全部"],
  previous: ["← Back", "← 上一步"],
  next: ["Next →", "下一步 →"],
  position: ["Step {} of {}", "第{}/{}步"],
  steps: ["Steps. The arrow keys move through them.", "解题步骤，可用方向键切换。"],
  parts: ["Parts", "各小题"],
  method: ["Method", "方法"],
  assumptions: ["Assumptions", "附加假设"],
  answer: ["Answer", "答案"],

  sharing: ["Download and share", "下载与分享"],
  download: ["Download", "下载"],
  print: ["Print", "打印"],
  copy: ["Copy link", "复制链接"],
  link: ["Link to this problem", "本题的链接"],
  copied: ["The link is copied. It holds the problem, and none of your work.", "链接已复制，其中只有题目，没有你的解答。"],
  copyByHand: ["Copy this link. It holds the problem, and none of your work.", "请复制此链接，其中只有题目，没有你的解答。"],

  reading: ["Reading…", "正在读题…"],
  opening: ["Opening the file…", "正在打开文件…"],
  proving: ["Looking for a proof…", "正在寻找证明…"],
  thinking: ["Thinking…", "正在思考…"],
  checking: ["Checking your lines…", "正在批改…"],
  exporting: ["Making the file…", "正在生成文件…"],
  retry: ["Try again", "重试"],
  offline: ["Porism cannot be reached. Is it still running? Your work is still here.", "连接不上 Porism，它还在运行吗？你写的内容都还在。"],
  tooOften: ["That was a lot of requests at once. Wait a moment, then try again.", "请求太频繁了，请稍等片刻再试。"],
  busy: ["Porism is busy just now. Please try again in a moment.", "Porism 现在有点忙，请稍后再试。"],
  tooLarge: ["That is too large for Porism to take.", "内容太大，Porism 无法处理。"],
  refused: ["Porism could not do that.", "Porism 未能完成这项操作。"],
};

const STORED = "porism.v1.lang";

function preferred() {
  try {
    const stored = localStorage.getItem(STORED);
    if (stored === "en" || stored === "zh") return stored;
  } catch {
    // A browser may forbid storage.
  }
  return navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag))?.slice(0, 2).toLowerCase() ?? "en";
}

export let lang = preferred();

/** The words for `key`, with `values` in place of each {}. */
export function say(key, ...values) {
  return (WORDS[key]?.[lang === "zh" ? 1 : 0] ?? key).replaceAll("{}", () => values.shift());
}

export const sentence = (text) => (/[.。．?？:：]$/.test(text) ? text : text + say("stop"));

export function partTitle(part, index) {
  const label = part.label || String(index + 1);
  return say(/^[A-Za-z]+$/.test(label) ? "option" : "part", label);
}

/** A result's message, less any opening that only repeats its headline. */
export function detail({ headline, message }) {
  const opening = sentence(headline);
  return (message.startsWith(opening) ? message.slice(opening.length) : message).trim();
}

export function chooseLang(chosen) {
  lang = chosen;
  try {
    localStorage.setItem(STORED, chosen);
  } catch {
    // Then the choice lasts only as long as the page.
  }
}

/** Writes the fixed words into the page. */
export function translate() {
  document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";
  document.title = say("title");
  const each = (name, write) =>
    document.querySelectorAll(`[data-${name}]:not(#figure *)`).forEach((node) => write(node, node.dataset[name]));
  each("text", (node, key) => (node.textContent = say(key)));
  each("label", (node, key) => node.setAttribute("aria-label", say(key)));
  each("placeholder", (node, key) => (node.placeholder = say(key)));
  each("lang", (node, own) => node.setAttribute("aria-pressed", String(own === lang)));
}
