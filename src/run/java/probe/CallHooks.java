package coursegames;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Name;

/**
 * Redirects the calls that would end the JVM, take real time, read the real clock, take an unknown
 * seed or go around the run's console.
 */
final class CallHooks extends TreePathScanner<Void, Void> {
  /** What is called instead. A % stands for the object that the call was made on. */
  private static final Map<String, String> STAND_INS = new HashMap<>();

  private static final List<String> UNSEEDED =
      List.of("java.util.Random.Random()", "java.util.SplittableRandom.SplittableRandom()");

  static {
    String table =
        """
        java.lang.System.exit(int) Hook.exit
        java.lang.Runtime.exit(int) Hook.exit
        java.lang.Runtime.halt(int) Hook.exit
        java.lang.System.console() Hook.console
        java.lang.ProcessBuilder.start() Hook.detached(%).start
        java.lang.Thread.sleep(long) Time.sleep
        java.lang.Thread.sleep(long,int) Time.sleep
        java.lang.Thread.sleep(java.time.Duration) Time.sleep
        java.lang.Object.wait(long) Time.on(%).sleep
        java.util.concurrent.TimeUnit.sleep(long) Time.in(%).sleep
        java.util.concurrent.locks.LockSupport.parkNanos(long) Time.parkNanos
        java.lang.System.currentTimeMillis() Time.readMillis
        java.lang.System.nanoTime() Time.readNanos
        java.util.Calendar.getInstance() Time.readCalendar
        java.lang.Math.random() Chance.random
        java.lang.StrictMath.random() Chance.random
        java.util.Collections.shuffle(java.util.List<?>) Chance.shuffle
        java.util.concurrent.ThreadLocalRandom.current() Chance.Local.current
        java.util.random.RandomGenerator.getDefault() Chance.generator
        java.security.SecureRandom.getInstanceStrong() Chance.strong
        java.security.SecureRandom.SecureRandom() Chance.Secure
        java.io.FileOutputStream.FileOutputStream(java.io.FileDescriptor) Console.Bytes
        java.io.FileWriter.FileWriter(java.io.FileDescriptor) Console.Letters
        java.io.FileInputStream.FileInputStream(java.io.FileDescriptor) Console.Keys
        """;
    for (String row : table.split("\n")) STAND_INS.put(row.split(" ")[0], "coursegames." + row.split(" ")[1]);
  }

  private final Trees trees;
  private final CompilationUnitTree unit;
  private final Source source;
  /** In "Random a, b;" two declarations share one type. */
  private final Set<Tree> renamed = new HashSet<>();
  private boolean readsClock;

  CallHooks(Trees trees, CompilationUnitTree unit, Source source) {
    this.trees = trees;
    this.unit = unit;
    this.source = source;
  }

  /** Says whether the file reads the clock. */
  boolean place() {
    scan(unit, null);
    return readsClock;
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, Void none) {
    String callee = callee();
    if (callee.startsWith("java.time.") && callee.endsWith(".now()")) pass(call, "Time.readClock()");
    Tree name = call.getMethodSelect();
    if (!STAND_INS.containsKey(callee) || name.toString().equals("super")) {
      return super.visitMethodInvocation(call, none);
    }
    String target = name instanceof MemberSelectTree select ? select.getExpression().toString() : "this";
    replace(name, STAND_INS.get(callee).replace("%", target.equals("super") ? "this" : target));
    return scan(call.getArguments(), none);
  }

  @Override
  public Void visitMemberReference(MemberReferenceTree reference, Void none) {
    String standIn = STAND_INS.getOrDefault(callee(), "");
    if (callee().equals(UNSEEDED.get(0))) standIn = "coursegames.Chance.generator";
    if (!standIn.matches("[\\w.]+\\.[a-z]\\w+")) return super.visitMemberReference(reference, none);
    replace(reference, standIn.replaceAll("\\.(\\w+)$", "::$1"));
    return null;
  }

  @Override
  public Void visitNewClass(NewClassTree creation, Void none) {
    String callee = callee();
    if (callee.equals("java.util.Date.Date()")) pass(creation, "Time.readMillis()");
    if (UNSEEDED.contains(callee)) pass(creation, "Chance.seed()");
    if (STAND_INS.containsKey(callee)) replace(creation.getIdentifier(), STAND_INS.get(callee));
    return super.visitNewClass(creation, none);
  }

  @Override
  public Void visitImport(ImportTree tree, Void none) {
    return null;
  }

  /** A variable of the type ThreadLocalRandom must be able to hold what stands in for one. */
  @Override
  public Void scan(Tree tree, Void none) {
    Name name = tree instanceof IdentifierTree id ? id.getName() : tree instanceof MemberSelectTree select ? select.getIdentifier() : null;
    if (name == null || !name.contentEquals("ThreadLocalRandom")) return super.scan(tree, none);
    // The type behind "var" stands nowhere in the text.
    boolean isWritten = trees.getSourcePositions().getEndPosition(unit, tree) > 0;
    if (isWritten && renamed.add(tree)) replace(tree, "coursegames.Chance.Local");
    return null;
  }

  private String callee() {
    Element callee = trees.getElement(getCurrentPath());
    return callee == null ? "" : callee.getEnclosingElement() + "." + callee;
  }

  private void replace(Tree tree, String text) {
    var positions = trees.getSourcePositions();
    source.replace(positions.getStartPosition(unit, tree), positions.getEndPosition(unit, tree), text);
    readsClock |= text.matches(".*Time(\\.|::)read.*");
  }

  /** Gives the run's own time, or a seed, to a call that would take a real one. */
  private void pass(Tree call, String argument) {
    long bracket = trees.getSourcePositions().getEndPosition(unit, call) - 1;
    source.replace(bracket, bracket, "coursegames." + argument);
    readsClock |= argument.startsWith("Time");
  }
}
