import { allAfter } from "../../support/checks";
import { edited, gradingOf } from "../../support/submissions";
import { describeWithJdk } from "../../support/tools";

const grades = gradingOf("wheel");
const wheel = (...edits) => edited("wheel", ...edits);
const without = (name, { [name]: _, ...files }) => files;

const SHUFFLE = "Collections.shuffle(pile, random);";
const SORT = "pile.sort(Comparator.comparingInt(Slice::getPrizeAmount));";
const SPIN = "wheel.spinWheel()";

describeWithJdk("a correct wheel passes", () => {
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
    "copying slices, and comparing colors with ==",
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
        [/\bprizeAmount\b/g, "value"],
        [/\bcolor\b/g, "hue"],
        ["static void play", "void play"],
      ),
    ),
  );
  grades(
    "reading the position, under any name, instead of the returned slice",
    wheel(
      ["private int currentPos", "int currentPos"],
      [`spins[i] = ${SPIN};`, `${SPIN}; spins[i] = wheel.getSlice(wheel.currentPos);`],
      ["currentPos", "pointer"],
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
    "with a note for a main in Game",
    wheel(["public class Game {", "public class Game { public static void main(String[] a) {}"]),
    {
      notes: 1,
      says: ["Game has a main method"],
    },
  );

  grades(
    "with a note for a private sort",
    without("Runner.java", wheel(["public void sort", "private void sort"])),
    {
      notes: 1,
      says: [/sort.* private/],
    },
  );
  grades(
    "with an overloaded spinWheel, and a pause before each spin",
    wheel(
      [
        "public Slice getSlice",
        "public Slice spinWheel(int times) { return times > 1 ? spinWheel(times - 1) : spinWheel(); } public Slice getSlice",
      ],
      [
        `spins[i] = ${SPIN};`,
        'System.out.println("Spin?"); new java.util.Scanner(System.in).nextLine(); spins[i] = wheel.spinWheel(2); try { Thread.sleep(1000); } catch (Exception e) {}',
      ],
    ),
  );
  grades(
    "with a note if it takes no prizes, and its presets are in order",
    wheel(
      ["public GameWheel(int[] prizes)", "GameWheel(int[] prizes, int unused)"],
      ["this(PRESET_PRIZES)", "this(PRESET_PRIZES, 0)"],
      ["prizes[i]", "i * 100"],
    ),
    { notes: 1, says: ["no constructor that takes an array"] },
  );
});

describeWithJdk("a faulty wheel fails one check", () => {
  grades(
    "no toString",
    wheel([/@Override\s+public String toString\(\) \{\s+List/g, "String list() { List"]),
    { failed: "to-string", says: ["Build the text"] },
  );
  grades("scramble crashes", wheel([SHUFFLE, "pile.get(9);"]), {
    failed: "scramble",
    skipped: "scramble-random",
    says: [/stopped at GameWheel.java:\d+ pile.get\(9\);/],
  });
  grades(
    "scramble has a fixed seed in a static field",
    wheel(["final Random random = new Random()", "static Random random = new Random(1)"]),
    { failed: "scramble-random", notes: 1, says: ["the same three spins"] },
  );
  grades(
    "sort overwrites the slices' prizes",
    wheel(
      ["private final int prizeAmount", "int prizeAmount"],
      [
        SORT,
        "int[] prizes = pile.stream().mapToInt(Slice::getPrizeAmount).sorted().toArray(); for (int n = 0; n < prizes.length; n++) pile.get(n).prizeAmount = prizes[n];",
      ],
    ),
    { failed: "sort", says: ["A slice never changes"] },
  );
  grades(
    "sort fills the heap",
    wheel([SORT, "for (int i = 0; i < pile.size(); i++) pile.addAll(pile);"]),
    { failed: "sort", says: ["filled 256 MB"] },
  );
  grades("play runs past the end of an array", wheel(["i < spins.length", "i <= spins.length"]), {
    failed: "play-spins",
    skipped: "play-total play-wording",
    says: ["ArrayIndexOutOfBounds"],
  });
  grades("sort exits", wheel([SORT, "System.exit(0);"]), { failed: "sort", says: ["System.exit"] });
  grades("sort is missing", wheel(["void sort", "void order"]), {
    failed: "sort",
    says: ["not found: GameWheel.sort()"],
  });
  grades("play spins a wheel of its own", wheel([SPIN, "new GameWheel().spinWheel()"]), {
    failed: "play-spins",
    says: ["not a new one"],
  });
  grades("a Game that does not compile", wheel(["total *= 2;", "totl *= 2;"]), {
    failed: "compiles",
    skipped: allAfter("wheel/sort"),
    says: [/Game.java:\d+: cannot find symbol/],
  });
  grades("a misnamed wheel", wheel(["GameWheel", "Wheel"]), {
    failed: "compiles",
    says: ["Rename the class Wheel to GameWheel"],
  });
  grades("no Game", without("Game.java", wheel()), {
    failed: "compiles",
    skipped: allAfter("wheel/sort"),
    says: ["the class Game in:"],
    review: true,
  });
  grades("no GameWheel", without("GameWheel.java", wheel()), {
    failed: "compiles",
    skipped: allAfter("wheel/compiles"),
    review: true,
  });

  grades("a spin crashes one time in 21", wheel(["% slices.size()", "% 21"]), {
    failed: "play-spins",
    says: ["IndexOutOfBounds", "new GameWheel(new int[] {"],
  });
});
