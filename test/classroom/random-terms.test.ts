import fc from "fast-check";
import { expect, it } from "vitest";
import { parseCsv } from "../support/parsers";
import { HANDED_IN, MAXIMUM, PLATFORMS } from "../support/platforms";
import { program, teachersFolder, UNDECIDED } from "../support/term";

// Random terms, played through the commands, against a model of what the teacher's page promises.

const who = fc.nat(3);
const step = (weight, act, fields) => ({
  weight,
  arbitrary: fc.record({ act: fc.constant(act), ...fields }),
});
const sometimes = fc.constantFrom(true, false, false, false);
const decision = fc.oneof(
  fc.record({ score: fc.nat(8) }),
  fc.record({ adjust: fc.constantFrom(-2, -1, 1) }),
  fc.record({ fair: fc.constantFrom(0, 0.5, 1) }),
);
const settling = fc.oneof(
  fc.constantFrom({ accept: true }, { accept: 1 }, { accept: 2 }, { clear: true }),
  decision,
);
const work = fc.record({ passes: fc.nat(7), isDoubtful: sometimes });
const steps = fc.oneof(
  step(4, "handIn", { who, work, onlyThis: sometimes, remembersFlags: fc.boolean() }),
  step(4, "override", { who, decision: settling }),
  step(1, "overrides", { who, decision }),
  step(1, "reweigh", {
    compiles: fc.integer({ min: 1, max: 9 }),
    fair: fc.integer({ min: 1, max: 3 }),
  }),
  step(3, "byHand", {
    who,
    change: fc.constantFrom(
      { mark: 3.33 },
      { mark: 17.77 },
      { quiz: 4 },
      { isLocked: true },
      { comment: "Use List<Integer>." },
      { status: "Reopened" },
      { status: "Draft (not submitted)" },
    ),
  }),
  step(1, "editFile", { name: fc.constantFrom("filled.csv", "feedback.zip") }),
  step(4, "upload", { named: fc.option(who, { freq: 2 }), touched: fc.option(who, { freq: 2 }) }),
  step(1, "exportCsv", {}),
);
const terms = fc.record({
  kind: fc.constantFrom("canvas", "moodle", "groups"),
  settings: fc.record({ decimals: fc.constantFrom(2, 2, 0), reopens: sometimes }),
  first: fc.array(work, { minLength: 4, maxLength: 4 }),
  steps: fc.array(steps, { minLength: 4, maxLength: 14, size: "max" }),
});

/** What is recorded of one student or group. Points are kept as shares. */
class Author {
  state = { works: [], counting: 0, isSettled: false, isVague: false };

  add(work) {
    const works = [...this.state.works, { ...work }];
    this.state = { ...this.state, works, counting: works.length - 1, isSettled: false };
    this.onArrival = structuredClone(this.state);
  }

  decide({ score, adjust, fair, accept, clear }, points) {
    const { state } = this;
    if (clear) {
      this.state = structuredClone(this.onArrival);
      return;
    }
    if (accept) state.counting = (accept === true ? state.works.length : accept) - 1;
    const work = Object.assign(state.works[state.counting], { isDecided: true });
    if (accept === true) work.whole = undefined;
    if (score !== undefined) Object.assign(work, { whole: score / points.total, added: 0 });
    if (adjust)
      Object.assign(work, { adjust: adjust / points.total, added: adjust / points.total });
    if (fair !== undefined) work.fair = fair / points.fair;
    if (accept || score !== undefined) Object.assign(state, { isSettled: true, isVague: false });
  }

  /** The final share of the points, or nothing for a score that is held. */
  share({ compiles, fair, total }) {
    const { works, counting, isSettled, isVague } = this.state;
    const earned = (work, ofFair = Number(work.isDoubtful)) =>
      (work.passes > 0 ? compiles + work.passes - 1 : 0) + ofFair * fair;
    const work = works[counting];
    const hasRival = works.some(
      (other) => other !== work && (other.isDecided || earned(other) > earned(work)),
    );
    const isOpen = hasRival || (work.isDoubtful && work.fair === undefined);
    if (isVague || (isOpen && !isSettled)) return undefined;
    const share =
      work.whole === undefined
        ? earned(work, work.fair) / total + (work.adjust ?? 0)
        : work.whole + work.added;
    return Math.min(Math.max(share, 0), 1);
  }
}

const FLAGS = {
  score: "--score",
  adjust: "--adjust",
  fair: "--check fair --points",
  accept: "--accept",
  clear: "--clear",
};
const TARGETS = { score: "score", adjust: "adjustment", fair: "dice/fair" };

class Term {
  folder = teachersFolder({
    "rules.json": '{"dice": {"highFrom": 70}}',
    "rubric.json": '{"dice/compiles": 2}',
  });
  points = { compiles: 2, fair: 1, total: 9 };
  uploads = 9000;

  constructor(kind, settings, seen) {
    this.settings = settings;
    const groups = ["Red", "Blue"].map((name, index) => ({ id: 201 + index, name }));
    this.platform = PLATFORMS[kind === "canvas" ? "canvas" : "moodle"];
    this.students = ["ann", "bo", "cy", "di"].map((name, index) => ({
      id: 101 + index,
      name,
      comment: "",
      group: kind === "groups" ? groups[index % 2] : undefined,
    }));
    this.authors = kind === "groups" ? groups : this.students;
    for (const author of this.authors) author.model = new Author();
    this.seen = seen;
  }

  authorOf = (who) => this.students[who].group ?? this.students[who];
  shareOf = (author) => author.model.share(this.points);
  downloadOf = (authors) => Object.fromEntries(authors.map(({ file }) => file));

  receive(author, work) {
    const upload = ++this.uploads;
    const text = program(work.passes, { upload, ...(work.isDoubtful && UNDECIDED) });
    author.file = [this.platform.fileOf(author, upload), text];
    author.model.add(work);
    for (const each of this.students) if ((each.group ?? each) === author) each.status = HANDED_IN;
  }

  async start(works) {
    for (const [index, author] of this.authors.entries()) this.receive(author, works[index]);
    const download = this.downloadOf(this.authors);
    expect((await this.folder.grade(download)).status).toBe(2);
    await this.folder.grade(
      download,
      "--rules rules.json --rubric rubric.json --save results.json",
    );
  }

  async handIn({ who, work, onlyThis, remembersFlags }) {
    this.receive(this.authorOf(who), work);
    const flags = `--save results.json ${remembersFlags ? "--rules rules.json --rubric rubric.json" : ""}`;
    await this.folder.grade(this.downloadOf(onlyThis ? [this.authorOf(who)] : this.authors), flags);
  }

  async override({ who, decision }) {
    const { name, model } = this.authorOf(who);
    const [[key, value]] = Object.entries(decision);
    await this.folder.run(
      `override results.json ${name} ${FLAGS[key]} ${value === true ? "" : value}`,
    );
    if (!(decision.accept > model.state.works.length)) model.decide(decision, this.points);
  }

  async overrides({ who, decision }) {
    const { name, model } = this.authorOf(who);
    const [[key, points]] = Object.entries(decision);
    const change = { [TARGETS[key]]: { points, comment: `No. ${++this.uploads}` } };
    this.folder.write("overrides.json", { students: { [name]: change } });
    await this.folder.run("report results.json --overrides overrides.json --save results.json");
    if (model.state.works.length > 1) model.state.isVague = true;
    else model.decide(decision, this.points);
  }

  async reweigh({ compiles, fair }) {
    this.points = { compiles, fair, total: 6 + compiles + fair };
    this.folder.write("rubric.json", { "dice/compiles": compiles, "dice/fair": fair });
    await this.folder.run("report results.json --rubric rubric.json --save results.json");
  }

  byHand({ who, change }) {
    Object.assign(this.students[who], change);
  }

  editFile({ name }) {
    this.folder.write(name, `The teacher's own, no. ${++this.uploads}`);
  }

  async exportCsv() {
    await this.folder.run("report results.json --format csv --output filled.csv");
    const rows = parseCsv(this.folder.read("filled.csv"));
    for (const author of this.authors) {
      const { score } = rows.find(({ id }) => id === `${author.id}`);
      expect(score === "").toBe(this.shareOf(author) === undefined);
    }
  }

  async upload({ named, touched }) {
    const { folder, platform, settings, students } = this;
    const picked = named === null ? undefined : this.authorOf(named);
    folder.write("export.csv", platform.export(students, settings));
    const flags = `${platform.flags} ${picked ? `--student ${picked.name}` : ""}`;
    const line = `report results.json --gradebook export.csv ${flags}`;
    const { status } = await folder.run(`${line} --output filled.csv --feedback feedback.zip`);
    expect(status).toBe(0);

    for (const [index, student] of students.entries()) student.isTouched = index === touched;
    const before = students.map(({ model, group, ...student }) => student);
    if (folder.has("filled.csv")) platform.import(students, folder.read("filled.csv"), settings);
    const missing = [];
    const files = Object.entries(folder.has("feedback.zip") ? folder.unzip("feedback.zip") : {});
    for (const author of this.authors) {
      const members = [...students.keys()].filter((index) => this.authorOf(index) === author);
      const share = picked && picked !== author ? undefined : this.shareOf(author);
      const shown = (index) => platform.shown(before[index], settings);
      const mayReplace = picked && new Set(members.map(shown)).size === 1;
      const due = platform.shown({ mark: share * MAXIMUM }, settings);
      const isThere = (index) => shown(index) === due;
      const changes = (index) =>
        share !== undefined &&
        platform.canFill(before[index]) &&
        (before[index].mark === undefined || (mayReplace && !isThere(index)));

      for (const index of members) {
        const { mark, quiz, comment } = students[index];
        const arrives = changes(index) && platform.takes(before[index], share * MAXIMUM);
        if (arrives) expect(Math.abs(mark - share * MAXIMUM)).toBeLessThan(0.0051);
        else expect(mark).toBe(before[index].mark);
        if (changes(index) && !arrives) missing.push(students[index]);
        expect([quiz, comment]).toEqual([before[index].quiz, before[index].comment]);
        this.seen.add(
          changes(index) ? (before[index].mark === undefined ? "filled" : "replaced") : "kept",
        );
      }
      const willAllShow = members.every((index) => changes(index) || isThere(index));
      const isDue = share !== undefined && (picked || (members.some(changes) && willAllShow));
      const texts = files
        .filter(([name]) => name.includes(`_${author.id}_`))
        .map(([, text]) => text);
      expect(texts).toHaveLength(isDue ? 1 : 0);
      if (isDue)
        expect(Number(/^Score: (\S+)/.exec(texts[0])[1])).toBeCloseTo(share * this.points.total);
    }

    if (missing.length === 0) return;
    this.seen.add("skipped");
    folder.write("export.csv", platform.export(students, settings));
    const { stderr } = await folder.run(line);
    for (const { name, id } of missing) expect(stderr).toContain(`${name} (${id})`);
  }

  /** The contents of each file that is an output, or was one. */
  outputs = () =>
    this.folder
      .list()
      .filter((name) => /^(?:filled|feedback)/.test(name))
      .map((name) => this.folder.bytes(name).toString("latin1"));

  expectScores() {
    const saved = this.folder.json();
    for (const author of this.authors) {
      const report = saved.find(({ studentId }) => studentId === `${author.id}`);
      const share = this.shareOf(author);
      expect(report).toMatchObject({
        needsReview: share === undefined,
        maxScore: this.points.total,
        rules: { dice: { highFrom: 70 } },
      });
      expect(report.handIns?.length ?? 1).toBe(author.model.state.works.length);
      if (share === undefined) this.seen.add("held");
      else expect(report.score).toBeCloseTo(share * this.points.total, 8);
    }
  }
}

it("after any term, each mark is the teacher's own or that student's final score, and no file is lost", async () => {
  const seen = new Set();
  const play = async ({ kind, settings, first, steps }) => {
    const term = new Term(kind, settings, seen);
    await term.start(first);
    for (const each of [...steps, { act: "upload", named: null }]) {
      const outputs = term.outputs();
      await term[each.act](each);
      if (each.act !== "editFile") expect(term.outputs()).toEqual(expect.arrayContaining(outputs));
      term.expectScores();
    }
  };
  // Shrinking would play hundreds of terms more.
  await fc.assert(fc.asyncProperty(terms, play), {
    numRuns: Number(process.env.TERMS ?? 60),
    endOnFailure: true,
  });
  expect([...seen].sort()).toEqual(["filled", "held", "kept", "replaced", "skipped"]);
});
