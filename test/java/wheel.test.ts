import { edited, gradingOf } from "../support/submissions";
import { describeWithJdk } from "../support/tools";

const grades = gradingOf("wheel");
const wheel = (...edits) => edited("wheel", ...edits);
const without = (name, { [name]: _, ...files }) => files;

const SHUFFLE = "Collections.shuffle(pile, random);";
const SORT = "pile.sort(Comparator.comparingInt(Slice::getPrizeAmount));";
const JOIN = 'String.join("\\n", lines)';
const SPIN = "wheel.spinWheel()";
const PICK = [SPIN, "wheel.getSlice((int) (Math.random() * 20))"];
const PLAYS = "play-spins play-total play-wording";

describeWithJdk("a correct wheel passes", () => {
  grades("the model solution", wheel());
  grades(
    "with the starter's presets and spin",
    wheel(
      [
        /4000, 10,[^}]*/g,
        "0, 100, 400, 300, 800, 5000, 1200, 700, 1600, 900, 10000, 1100, 2400, 1300, 2800, 15000, 3200, 1700, 3600, 1900",
      ],
      ["random.nextInt(48) % 19 + 1", "(int) (Math.random() * 50) + 1"],
    ),
  );
  grades("in a package, without Slice, beside a broken runner and another Game", {
    ...Object.fromEntries(
      Object.entries(without("Slice.java", wheel(["switch", "swtich"]))).map(([file, text]) => [
        `src/unit7/${file}`,
        `package unit7; ${text}`,
      ]),
    ),
    "Game.java": "public class Game { void play() { tic tac toe } }",
  });
  grades(
    "with newlines around toString, blank lines, debug prints and 'Prize amount'",
    wheel(
      [JOIN, `"\\n" + ${JOIN} + "\\n"`],
      ['$" + total', '$" + total + "\\n"'],
      ["Prize Amount", "Prize amount"],
      [SHUFFLE, `${SHUFFLE} System.out.println(pile);`],
      [SORT, `${SORT} System.out.println(this);`],
      ["currentPos = (", 'System.out.println("Spinning..."); currentPos = ('],
    ),
  );
  grades(
    "copying slices, and comparing colours with ==",
    wheel(
      ["pile.remove(0)", "new Slice(color, pile.remove(0).getPrizeAmount())"],
      [
        "color.equals(spins[1].getColor()) && color.equals(spins[2].getColor())",
        "color == spins[1].getColor() && color == spins[2].getColor()",
      ],
    ),
  );
  grades(
    "as a final class with other field names, and play as an instance method",
    without(
      "Runner.java",
      wheel(
        ["public class GameWheel", "final class GameWheel"],
        [/\bslices\b/g, "parts"],
        ["getSlice", "partAt"],
        ["static void play", "void play"],
      ),
    ),
  );
  grades(
    "reading the position instead of the returned slice",
    wheel(
      ["private int currentPos", "int currentPos"],
      [`spins[i] = ${SPIN};`, `${SPIN}; spins[i] = wheel.getSlice(wheel.currentPos);`],
    ),
  );
  grades(
    "with a heading in toString, and each slice printed as it comes up",
    wheel(
      [JOIN, `"The wheel:\\n" + ${JOIN}`],
      [`spins[i] = ${SPIN};`, `spins[i] = ${SPIN}; System.out.println(spins[i]);`],
    ),
  );
  grades("with everything in one file", {
    "Wheel Project.java": ["GameWheel", "Slice", "Game"]
      .map((name) => wheel()[`${name}.java`])
      .join("\n"),
  });
  grades(
    "seeded from the clock",
    wheel(["new Random()", "new Random(System.currentTimeMillis())"]),
  );
  grades(
    "with a note for a biased shuffle",
    wheel([
      SHUFFLE,
      "for (int i = pile.size() - 1; i > 0; i--) Collections.swap(pile, i, random.nextInt(i));",
    ]),
    {
      notes: 1,
      says: ["random but biased"],
    },
  );
  grades(
    "with a note for a main in Game",
    wheel(["public class Game {", "public class Game { public static void main(String[] a) {}"]),
    {
      notes: 1,
      says: ["Game has a main method"],
    },
  );
});

describeWithJdk("a faulty wheel fails one check", () => {
  grades(
    "toString prints and returns nothing",
    wheel([`return ${JOIN}`, `System.out.println(${JOIN}); return ""`]),
    { failed: "to-string", says: ["instead of printing"] },
  );
  grades(
    "no toString",
    wheel([/@Override\s+public String toString\(\) \{\s+List/g, "String list() { List"]),
    { failed: "to-string", says: ["Build the text"] },
  );
  grades("lines numbered from 1", wheel(['i + " - "', '(i + 1) + " - "']), {
    failed: "to-string",
    says: ["expected: 0 - Color: black, Prize Amount: $4000"],
  });
  grades(
    "a slice left out of the list",
    wheel([JOIN, 'String.join("\\n", lines.subList(0, 19))']),
    { failed: "to-string", says: ["found 19"] },
  );
  grades(
    "toString lists the presets",
    wheel(['" - " + slices.get(i)', '" - " + new Slice(colorAt(i), PRESET_PRIZES[i])']),
    { failed: "to-string", says: ["new int[] {"] },
  );
  grades("toString crashes", wheel([JOIN, "lines.get(20)"]), {
    failed: "to-string",
    says: ["IndexOutOfBoundsException"],
  });
  grades(
    "no constructor for custom prizes",
    wheel(
      ["public GameWheel(int[] prizes)", "GameWheel(int[] prizes, int unused)"],
      ["this(PRESET_PRIZES)", "this(PRESET_PRIZES, 0)"],
    ),
    {
      failed: "to-string",
      says: ["not found: the constructor GameWheel(int[])"],
    },
  );
  grades("scramble does nothing", wheel([SHUFFLE, ""]), {
    failed: "scramble",
    skipped: "scramble-random",
    says: ["No slice ever moves"],
  });
  grades(
    "scramble mixes the colours",
    wheel([/(?<=void scramble\(\) \{)/g, "Collections.shuffle(slices); if (true) return;"]),
    { failed: "scramble", says: [/keep its colour.* expected: \w+ at index/] },
  );
  grades(
    "scramble copies a slice over another",
    wheel([SHUFFLE, `${SHUFFLE} pile.set(0, pile.get(1));`]),
    { failed: "scramble", says: ["lost, copied or changed"] },
  );
  grades("scramble crashes", wheel([SHUFFLE, "pile.get(9);"]), {
    failed: "scramble",
    skipped: "scramble-random",
    says: ["(at GameWheel.java:52)"],
  });
  grades("scramble only reverses", wheel([SHUFFLE, "Collections.reverse(pile);"]), {
    failed: "scramble-random",
    says: ["same order", "in 24 fresh runs"],
  });
  grades(
    "scramble has a fixed seed in a static field",
    wheel(["final Random random = new Random()", "static Random random = new Random(1)"]),
    { failed: "scramble-random" },
  );
  grades("scramble leaves the blacks", wheel([SHUFFLE, `if (pile.size() > 4) ${SHUFFLE}`]), {
    failed: "scramble-random",
    says: ["The black slices never move"],
  });
  grades("sort does nothing", wheel([SORT, ""]), { failed: "sort", says: ["prizes must rise"] });
  grades("sort forgets the blues", wheel([SORT, `if (color != "blue") ${SORT}`]), {
    failed: "sort",
    says: ["The blue prizes"],
  });
  grades("sort writes the presets back", wheel([SORT, "pile = new GameWheel().slicesOf(color);"]), {
    failed: "sort",
    says: ["lost, copied"],
  });
  grades(
    "sort drops ties",
    wheel([
      SORT,
      "var set = new java.util.TreeSet<>(Comparator.comparingInt(Slice::getPrizeAmount)); set.addAll(pile); pile = new ArrayList<>(set);",
    ]),
    { failed: "sort" },
  );
  grades(
    "sort assumes small prizes",
    wheel([SORT, "pile.sort(Comparator.comparingInt(s -> Math.min(s.getPrizeAmount(), 99999)));"]),
    { failed: "sort" },
  );
  grades(
    "sort fills the heap",
    wheel([SORT, "for (int i = 0; i < pile.size(); i++) pile.addAll(pile);"]),
    { failed: "sort", says: ["filled 256 MB"] },
  );
  grades("sort exits", wheel([SORT, "System.exit(0);"]), { failed: "sort", says: ["System.exit"] });
  grades("sort is missing", wheel(["void sort", "void order"]), {
    failed: "sort",
    says: ["not found: GameWheel.sort()"],
  });
  grades("the constructor ignores custom prizes", wheel([/\bprizes\[i\]/g, "PRESET_PRIZES[i]"]), {
    failed: "to-string",
    says: ["new int[] {"],
  });
  grades("play never spins", wheel(PICK), {
    failed: "play-spins",
    says: ["expected: 3 calls of spinWheel() actual: 0 calls"],
  });
  grades("play spins a wheel of its own", wheel([SPIN, "new GameWheel().spinWheel()"]), {
    failed: "play-spins",
    says: ["not a new one"],
  });
  grades("play spins six times", wheel([`spins[i] = ${SPIN};`, `${SPIN}; spins[i] = ${SPIN};`]), {
    failed: "play-spins",
    says: ["Call spinWheel() 3 times", "6 calls"],
  });
  grades("play reports the spins backwards", wheel(['" - " + spins[i]', '" - " + spins[2 - i]']), {
    failed: "play-spins",
    says: ["in the order of the spins"],
  });
  grades("play crashes", wheel(["new Slice[3]", "new Slice[-3]"]), {
    failed: "play-spins",
    skipped: "play-total play-wording",
    says: ["(at Game.java:4)", /(until wheel\/play-spins passes.*){2}/],
  });
  grades("the total is never doubled", wheel(["total *= 2;", ""]), {
    failed: "play-total",
    says: [") × 2"],
  });
  grades("three blacks are forgotten", wheel(["doubled = ", 'doubled = color != "black" && ']), {
    failed: "play-total",
    says: ["black, black, black"],
  });
  grades("two of a colour double", wheel([" && color.equals(spins[2].getColor())", ""]), {
    failed: "play-total",
    says: ["not doubled"],
  });
  grades("'Three red'", wheel(['"s = double', '" = double']), {
    failed: "play-wording",
    says: ['should be a small "s"'],
  });
  grades("spins numbered from 0", wheel(["(i + 1)", "i"]), {
    failed: "play-wording",
    says: ["actual: Spin 0"],
  });
  grades("no lines for the spins", wheel([/System.out.println\("Spin.*/g, ""]), {
    failed: "play-wording",
    skipped: "play-spins play-total",
    says: [/(until wheel\/play-wording passes.*){2}/],
  });
  grades("no bonus line", wheel([/System.out.println\("Three.*/g, ""]), {
    failed: "play-wording",
    says: ["actual: no bonus line"],
  });
  grades("a Game that does not compile", wheel(["total *= 2;", "totl *= 2;"]), {
    failed: "compiles",
    skipped: PLAYS,
    says: ["Game.java:14: cannot find symbol"],
  });
  grades("no Game", without("Game.java", wheel()), {
    failed: "compiles",
    skipped: PLAYS,
    says: ["the class Game."],
  });
  grades("no GameWheel", without("GameWheel.java", wheel()), {
    failed: "compiles",
    skipped: `to-string scramble scramble-random sort ${PLAYS}`,
  });
});

describeWithJdk("a game that never spins is still judged on its totals", () => {
  grades(
    "three blacks are forgotten",
    wheel(PICK, ["doubled = ", 'doubled = color != "black" && ']),
    { failed: "play-spins play-total" },
  );
  grades("every game is alike", wheel([SPIN, "wheel.getSlice(i)"]), {
    failed: "play-spins play-total",
    says: ["Every game is the same", "actual: Total prize money: $"],
  });
  grades(
    "empty methods earn nothing",
    wheel(
      [SHUFFLE, ""],
      [SORT, ""],
      [JOIN, '""'],
      ["Slice[] spins =", "if (true) return; Slice[] spins ="],
    ),
    {
      failed: "to-string scramble sort play-spins play-wording",
      skipped: "scramble-random play-total",
    },
  );
});
