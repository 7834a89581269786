// Turns the Markdown of the lessons, the lecture and the reference into data for the page and its
// tests. docs/lessons.md describes what the files hold.
import { readdirSync, readFileSync } from "node:fs";
import { Marked } from "marked";
import { inProject } from "./paths.js";

const read = (...path) => readFileSync(inProject(...path), "utf8");

/** `title` has the step's number, then words that no earlier step has. */
function viewOfStep(title) {
  const index = Number.parseInt(title, 10) - 1;
  return JSON.stringify({ step: { item: "", field: "", index, selected: false } });
}

const markdown = new Marked({
  renderer: {
    link({ href, title, tokens }) {
      const text = this.parser.parseInline(tokens);
      const view = href === "#step" ? viewOfStep(title) : href === "#view" && title;
      if (!view) return `<b>${text}</b>`;
      return `<button type="button" data-view="${encodeURIComponent(view)}">${text}</button>`;
    },
    blockquote({ tokens }) {
      return `<div class="in-llvm"><h4>In LLVM</h4>${this.parser.parse(tokens)}</div>`;
    },
  },
});

const htmlOf = (tokens) => markdown.parser(tokens.filter(({ type }) => type !== "code"));
const plain = (tokens) =>
  tokens.map((token) => (token.tokens ? plain(token.tokens) : (token.text ?? ""))).join("");

/** The tokens before the first heading of this depth, then each such heading with its own. */
function split(tokens, depth) {
  const sections = [{ title: "", tokens: [] }];
  for (const token of tokens) {
    if (token.type === "heading" && token.depth === depth)
      sections.push({ title: token.text, tokens: [] });
    else sections.at(-1).tokens.push(token);
  }
  return sections;
}

/** A link such as `[7](#tree)` quotes a figure: it requires that of the page's program. */
function figuresIn(tokens) {
  const figures = [];
  markdown.walkTokens(tokens, ({ type, href, title, tokens: inner }) => {
    if (type !== "link" || href === "#view") return;
    const text = plain(inner).replace(/^[\d,]+$/, (count) => count.replaceAll(",", ""));
    figures.push({ kind: href.slice(1), of: title ?? "", text });
  });
  return figures;
}

const fences = (tokens, pattern) =>
  tokens.filter(({ type, lang }) => type === "code" && pattern.test(lang));

/** A fence's first line has an extension, then any panels and switches, then any view as JSON. */
function programIn(tokens) {
  const [{ lang, text }] = fences(tokens, /^(td|tac|dag|ll)\b(?! wrong)/);
  const [, head, view] = /^([^{]*)(.*)$/.exec(lang);
  const [extension, ...words] = head.trim().split(" ");
  return {
    main: `main.${extension}`,
    text: `${text}\n`,
    panels: words.filter((word) => /^[A-Z]/.test(word)),
    switches: words.filter((word) => /^[a-z]/.test(word)),
    view: JSON.parse(view || "{}"),
  };
}

function predictionIn(tokens) {
  const at = tokens.findIndex(({ type }) => type === "list");
  const { items } = tokens[at];
  return {
    html: htmlOf(tokens.slice(0, at)),
    prediction: {
      // As plain text: a figure's emphasis would give the answer away.
      choices: items.map(({ text }) => text.replace(/^\[[ x]\] |\[(.*)\]\(#.*?\)/g, "$1")),
      right: items.findIndex(({ checked }) => checked),
      html: htmlOf(tokens.slice(at + 1)),
    },
  };
}

/** As in a diff, "-" marks the lines to start with and "+" the solution's. The rest are locked. */
function exerciseIn(tokens, program) {
  const [task, hint, solution] = split(tokens, 3).map((section) => htmlOf(section.tokens));
  const lines = program.text.trimEnd().split("\n");
  const isMarked = (line) => /^[-+]( |$)/.test(line);
  const marked = (sign) =>
    lines.flatMap((line) => (isMarked(line) && line[0] === sign ? line.slice(2) : [])).join("\n");
  const asStarted = (line) => (isMarked(line) ? (line[0] === "-" ? line.slice(2) : []) : line);
  const { main, switches } = program;
  const exercise = {
    ...{ task: "", hint: "", main, switches, files: [], macros: [], includePaths: [] },
    before: lines.slice(0, lines.findIndex(isMarked)).join("\n"),
    start: marked("-"),
    after: lines.slice(lines.findLastIndex(isMarked) + 1).join("\n"),
    requirements: JSON.parse(fences(tokens, /^json$/)[0].text).map((one) => ({
      of: "",
      text: "",
      ...one,
    })),
  };
  const wrong = fences(tokens, / wrong$/).map(({ text }) => text);
  return {
    html: task,
    program: { ...program, text: lines.flatMap(asStarted).join("\n") },
    practice: { exercise, hint, solution: marked("+"), why: solution, wrong },
  };
}

function pageOf({ title, tokens }) {
  const program = programIn(tokens);
  const page = { title, html: htmlOf(tokens), program, figures: figuresIn(tokens) };
  if (title === "Predict") return { ...page, ...predictionIn(tokens) };
  return title === "Exercise" ? { ...page, ...exerciseIn(tokens, program) } : page;
}

export function readLessons() {
  return readdirSync(inProject("web/lessons/course"))
    .sort()
    .map((file) => {
      const [, { title, tokens }] = split(markdown.lexer(read("web/lessons/course", file)), 1);
      const [opening, ...pages] = split(tokens, 2);
      const id = file.replace(/^\d+-|\.md$/g, "");
      return { id, title, about: plain(opening.tokens), pages: pages.map(pageOf) };
    });
}

/** A slide's heading has its minutes, then a lesson's page and panels, unless it brings its own. */
export function readLecture(lessons) {
  const [, { title, tokens }] = split(markdown.lexer(read("web/lessons/lecture.md")), 1);
  const slides = split(tokens, 2)
    .slice(1)
    .map(({ title: heading, tokens: body }) => {
      const [, minutes, topic, id, page, panels] =
        /^(\d+) min: (.*?)(?: \((.+)\/(\d) (.+)\))?$/.exec(heading);
      const borrowed = id && lessons.find((lesson) => lesson.id === id).pages[page - 1].program;
      const program = borrowed ? { ...borrowed, panels: panels.split(" ") } : programIn(body);
      const figures = figuresIn(body);
      const step = figures.find(({ kind }) => kind === "step");
      if (step) program.view = JSON.parse(viewOfStep(step.of));
      const caption = plain(body.filter(({ type }) => type === "paragraph"));
      return { minutes: Number(minutes), topic, caption, program, figures };
    });
  return { title, slides };
}

/** The name, operands and help of each row of the engine's operator table. */
export function readOperators() {
  const rows = read("core/tablegen/fold/operators.cpp").matchAll(
    /^ {2}\{"(.+?)", "(.+?)",.*\n +"(.+)"/gm,
  );
  return Array.from(rows, ([, name, usage, help]) =>
    /^\w/.test(name)
      ? { name: `!${name}`, form: `!${name}${usage}`, help }
      : { name: usage, form: usage, help },
  );
}

/** An operator's entry has only its example. The build fails if one has none. */
export function readReference() {
  const operators = new Map(readOperators().map((row) => [row.name, row]));
  const groups = split(markdown.lexer(read("web/reference/entries.md")), 2).slice(1);
  const reference = groups.map(({ title, tokens }) => ({
    title,
    entries: split(tokens, 3)
      .slice(1)
      .map(({ title: heading, tokens: body }) => {
        const form = heading.replaceAll("`", "");
        const help = body.find(({ type }) => type === "paragraph")?.text;
        const row = help ? { name: form.split(" ")[0], form, help } : operators.get(form);
        if (!row) throw new Error(`The reference has ${form}, but the operator table does not.`);
        if (!help) operators.delete(form);
        return { ...row, program: programIn(body), result: fences(body, /^text$/)[0].text };
      }),
  }));
  if (operators.size > 0)
    throw new Error(`web/reference/entries.md has no example of ${[...operators.keys()]}.`);
  return reference;
}

const modules = {
  "virtual:course"() {
    const lessons = readLessons();
    return { lessons, lecture: readLecture(lessons) };
  },
  "virtual:reference": readReference,
};

const onlyForTests = (key, value) => (["figures", "wrong"].includes(key) ? undefined : value);

/** @type {import("vite").Plugin} */
export const course = {
  name: "course",
  resolveId: (id) => (Object.hasOwn(modules, id) ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith("\0") || !Object.hasOwn(modules, id.slice(1))) return undefined;
    return `export default ${JSON.stringify(modules[id.slice(1)](), onlyForTests)};`;
  },
};
