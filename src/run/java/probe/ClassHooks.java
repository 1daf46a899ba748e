package coursegames;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * Makes the game's class report its instances, and the calls of its methods, to the Hook. `watched` has
 * that class, and then each method that it inherits, as in "Board.whack".
 */
record ClassHooks(Trees trees, CompilationUnitTree unit, Source source, List<String> watched) {
  private static final String HOOK = "coursegames.Hook.";

  void place() {
    search(unit.getTypeDecls(), unit.getPackageName() == null ? "" : unit.getPackageName() + ".");
  }

  private void search(List<? extends Tree> declarations, String prefix) {
    for (Tree declaration : declarations) {
      if (!(declaration instanceof ClassTree type)) continue;
      String name = prefix + type.getSimpleName();
      // A compact source file's class is named after the file, and may have no initializers.
      boolean isDeclared = type.getKind() == Tree.Kind.CLASS && !source.name.equals(name + ".java");
      boolean isGame = name.equals(watched.get(0)) && isDeclared;
      if (isGame) hook(type);
      for (Tree member : type.getMembers()) {
        if (member instanceof MethodTree method && (isGame || watched.contains(name + "." + method.getName()))) hook(method);
      }
      search(type.getMembers(), name + "$");
    }
  }

  private void hook(ClassTree type) {
    String saw = "static { %1$ssaw(%2$s.class); } { %1$ssaw(this); }";
    long end = trees.getSourcePositions().getEndPosition(unit, type);
    insert(end - 1, '}', 0, saw.formatted(HOOK, type.getSimpleName()));
  }

  private void hook(MethodTree method) {
    if (method.getBody() == null || method.getReturnType() == null) return;
    boolean isStatic = method.getModifiers().getFlags().contains(Modifier.STATIC);
    String call = HOOK + "enter(" + (isStatic ? "null" : "this") + ", \"" + method.getName() + "\"";
    for (VariableTree parameter : method.getParameters()) {
      if (!parameter.getType().toString().equals("int")) return;
      call += ", " + parameter.getName();
    }
    String returns = method.getReturnType().toString().replaceAll(".*\\.", "");
    // A method that returns at once needs something to return.
    Map<String, String> answers =
        method.getName().contentEquals("spinWheel")
            ? Map.of("Slice", HOOK + "landing()", "T", HOOK + "landing()")
            : Map.of("void", "", "String", "\"\"");
    String statement =
        answers.containsKey(returns) ? "if (" + call + ")) return " + answers.get(returns) + ";" : call + ");";
    insert(trees.getSourcePositions().getStartPosition(unit, method.getBody()), '{', 1, statement);
  }

  /** A brace that is written as a Unicode escape is left alone. */
  private void insert(long at, char brace, int offset, String text) {
    if (source.text.charAt((int) at) == brace) source.replace(at + offset, at + offset, text);
  }
}
