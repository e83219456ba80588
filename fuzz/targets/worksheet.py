"""Plain, Markdown, LaTeX and Word worksheets. The first byte picks the format; a Word file is packed here."""

import io
import zipfile

import porism.read.worksheets.latex
import porism.read.worksheets.markdown
import porism.read.worksheets.word  # noqa: F401  (these three load on demand, too late to be instrumented)
from porism.read import Unreadable
from porism.read.worksheets import read_worksheet
from porism.read.worksheets.signs import for_display

SUFFIXES = (".txt", ".md", ".tex", ".docx")
PARTS = ("document", "numbering", "styles", "footnotes", "header1")  # of a Word file, in order, with \f between them
TAGS = "p r t tbl tr tc del ins oMath f num den rad deg e d sSup sup acc ruby rubyBase drawing txbxContent instrText"
WORDS = [
    *["\n\n", "\n1. ", "\n2) ", "\n(a) ", "\n①", "例1", "一、"],
    *["Problem 3", "Answers", "Solution:", "如图，", "求证：", "²", "٣"],
    *["For questions 1 to 2, ", "\n# ", "\n- ", "\n> ", "|---|", "```", "~~", "<!--", "![](a)", "$$", "\n===\n", "&#"],
    *["\\begin{", "\\end{", "enumerate}", "tabular}", "problem}", "proof}"],
    *["\\item", "\\\\", "\\def", "#1", "\\newcommand"],
    *["[resume]", "[start=0]", "\\setcounter{enumi}", "\\footnote{", "\\textbf{"],
    *["\\iffalse", "%9", "eq \\f(", "symbol 208"],
    *(form.format(tag) for tag in TAGS.split() for form in ("<{}/>", "<{0}><r><t>1</t></r></{0}>")),
]
PROBLEM = "In rectangle ABCD, prove that AC = BD."
PLAIN = f"""Unit 4\nName: ____\nFor questions 1 to 2, ABCD is a square.\n1. {PROBLEM}\n(a) Find AB if
BC =\n2.\nSolution: SAS.\n\n一、解答题
例1 如图，在△ABC中，AB＝AC．\n（1）求证：∠B＝∠C．\nA．1 B．2\n\n{PROBLEM}\n\nAnswers\n1. 5"""
MARKDOWN = f"""---\ntitle: Circles\n---\n# Circles
1. **{PROBLEM}** ![a](b.png)\n   - Find $AB^2$<sup>2</sup>.\n1. ~~No~~
> {PROBLEM}[^1]\n\n| No | Problem |\n|---|---|\n| 3 | {PROBLEM} |\n\n```\ncode\n```\n<!-- note -->\n[^1]: Old."""
LATEX = r"""\documentclass{exam}\newcommand{\tri}[2][A]{\triangle #1#2}\def\s#1{#1}\newtheorem{q}{Problem}\title{T}
\begin{document}\section{One}\begin{enumerate}[label=(\alph*),start=2]\item In $\tri{BC}$, find \s{AB}. % why
\begin{parts}\part[2] Find \underline{\quad}\footnote{x}\end{parts}\end{enumerate}\begin{q}[Old]ABCD is a square.
\begin{align}AB&=2\\\end{align}\begin{proof}No.\end{proof}\end{q}\begin{tabular}{ll}1&Find $\frac{AB}{2}$ in ABC.\\
\end{tabular}\end{document}"""
WORD = f"""<p><pPr><pStyle val="H"/></pPr><r><t>Homework</t></r></p><p><pPr><numPr><ilvl val="0"/><numId val="1"/>
</numPr></pPr><r><t>{PROBLEM}</t><sym font="Symbol" char="F0D0"/><footnoteReference id="2"/><br/></r>{{}}</p>\f
<abstractNum abstractNumId="0"><lvl ilvl="0"><start val="1"/><numFmt val="lowerRoman"/><lvlText val="%1."/></lvl>
</abstractNum><num numId="1"><abstractNumId val="0"/><lvlOverride ilvl="0"><startOverride val="7"/></lvlOverride></num>
\f<style styleId="H"><name val="heading 1"/><basedOn val="H"/></style>\f<footnote id="2"><p><r><t>Old</t></r></p>
</footnote>\f<p><r><t>Hill School</t></r></p>"""
IN_WORD = [
    '<r><rPr><vertAlign val="superscript"/><position val="8"/><rFonts ascii="Symbol"/><u/><caps/></rPr><t>2</t></r>',
    "<oMath><f><num><t>1</t></num><den><rad><deg/><e><t>3</t></e></rad></den></f><d><e><acc><e/></acc></e></d></oMath>",
    '<r><fldChar fldCharType="begin"/><instrText>eq \\f(\\r(3),2)</instrText><fldChar fldCharType="end"/></r>',
    '<fldSimple instr="symbol 208 \\f Symbol"/><r><drawing><inline><extent cy="190500"/></inline></drawing></r>',
    '<r><AlternateContent><Choice><pict><shape style="height:60pt"/></pict></Choice></AlternateContent></r>',
    f"<r><pict><txbxContent><tbl><tr><tc><p><r><t>2. {PROBLEM}</t></r></p></tc></tr></tbl></txbxContent></pict></r>",
]


def seeds():
    texts = [(0, PLAIN), (1, MARKDOWN), (2, LATEX), *((3, WORD.format(inside)) for inside in IN_WORD)]
    return [bytes([kind]) + text.encode() for kind, text in texts]


def packed(text):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in zip(PARTS, text.split("\f"), strict=False):
            archive.writestr(
                f"word/{name}.xml", f"<a><body>{content}</body></a>" if name == "document" else f"<a>{content}</a>"
            )
    return file.getvalue()


def read(data):
    suffix, text = SUFFIXES[sum(data[:1]) % len(SUFFIXES)], data[1:].decode(errors="ignore")
    try:
        sheet = read_worksheet(packed(text) if suffix == ".docx" else text.encode(), suffix)
    except Unreadable as refusal:
        assert refusal.message
    else:
        assert sheet.exercises
        assert sheet.title is None or sheet.entries[sheet.title] not in sheet.exercises
        for entry in sheet.entries:
            for_display(entry.text).encode()  # no half of a surrogate pair
