// What the figure says, in each language. The constructions are worded so that Porism reads them.

const ENGLISH = {
  figure: "The figure. Drag a point, or focus it and press the arrow keys.",
  point: (name) => `Point ${name}`,
  crossing: (line) => `Where it meets ${line}`,
  holds: "holds in this figure",
  fails: "fails in this figure",
  stuck: (name) => `${name} can go no further that way in this figure.`,
  drawn: (ends) => `${ends} is already drawn.`,
  taken: (name) => `That point is already there: it is ${name}.`,
  onLine: (name, line) => `${name} lies on ${line}. Pick a point off the line.`,
  meetsNothing: "That line meets no line of the figure nearby.",
  prompts: {
    join: ["Pick the first point to join.", "Pick the second point."],
    midpoint: ["Pick one end of the segment.", "Pick its other end."],
    double: ["Pick the end that stays.", "Pick the end to extend beyond."],
    parallel: ["Pick the point that the parallel goes through.", "Pick a point of the line that it is parallel to.", "Pick another point of that line."],
    perpendicular: ["Pick the point that the perpendicular goes through.", "Pick a point of the line that it is perpendicular to.", "Pick another point of that line."],
    crossing: "Pick the ring where the new line ends.",
  },
  join: (a, b) => `Join ${a}${b}.`,
  midpoint: (a, b, x) => `Let ${x} be the midpoint of ${a}${b}.`,
  double: (a, b, x) => `Extend ${a}${b} to ${x} so that ${b}${x} = ${a}${b}.`,
  through: (p, sign, line, met, x) => `Through ${p} draw ${p}${x} ${sign} ${line}, meeting line ${met} at ${x}.`,
  foot: (p, line, x) => `Draw ${p}${x} ⊥ ${line} at ${x}.`,
};

const CHINESE = {
  figure: "图形。可拖动各点，或选中后按方向键。",
  point: (name) => `点${name}`,
  crossing: (line) => `与${line}的交点`,
  holds: "在此图中成立",
  fails: "在此图中不成立",
  stuck: (name) => `在此图中，点${name}不能再往这个方向移动。`,
  drawn: (ends) => `图中已有${ends}。`,
  taken: (name) => `图中已有这个点，就是点${name}。`,
  onLine: (name, line) => `点${name}在${line}上，请选直线外的一点。`,
  meetsNothing: "这条线在附近不与图中的任何直线相交。",
  prompts: {
    join: ["选择要连接的第一个点。", "选择第二个点。"],
    midpoint: ["选择线段的一个端点。", "选择另一个端点。"],
    double: ["选择不动的端点。", "选择要向外延长的端点。"],
    parallel: ["选择平行线经过的点。", "与哪条直线平行？选择它上面的一个点。", "再选择这条直线上的另一个点。"],
    perpendicular: ["选择垂线经过的点。", "与哪条直线垂直？选择它上面的一个点。", "再选择这条直线上的另一个点。"],
    crossing: "选择一个圆圈，作为新线的终点。",
  },
  join: (a, b) => `连接${a}${b}。`,
  midpoint: (a, b, x) => `取${a}${b}的中点${x}。`,
  double: (a, b, x) => `延长${a}${b}至点${x}，使${b}${x}=${a}${b}。`,
  through: (p, sign, line, met, x) => `过点${p}作${p}${x}${sign}${line}，交直线${met}于点${x}。`,
  foot: (p, line, x) => `过点${p}作${p}${x}⊥${line}，垂足为${x}。`,
};

export const phrases = (lang) => (lang === "zh" ? CHINESE : ENGLISH);
