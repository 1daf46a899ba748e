package coursegames;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** What a file declares and which names it uses. A syntax error does not stop it. */
final class Outline extends TreeScanner<Void, Void> {
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final String text;
  private final String packageName;
  private final Set<String> names = new HashSet<>();
  private final List<Map<String, Object>> types = new ArrayList<>();

  Outline(CompilationUnitTree unit, SourcePositions positions, String text) {
    this.unit = unit;
    this.positions = positions;
    this.text = text;
    packageName = unit.getPackageName() == null ? "" : unit.getPackageName().toString();
    list(unit.getTypeDecls(), packageName.isEmpty() ? "" : packageName + ".", true);
    scan(unit, null);
  }

  Object toMap(boolean isBroken) {
    String joined = String.join(" ", names);
    return Map.of("packageName", packageName, "names", joined, "types", types, "isBroken", isBroken);
  }

  boolean declares(String type, String method) {
    for (var each : types) {
      if (each.get("name").equals(type) && ((List<?>) each.get("methods")).contains(method)) return true;
    }
    return false;
  }

  private void list(List<? extends Tree> declarations, String prefix, boolean isTopLevel) {
    for (Tree declaration : declarations) {
      if (!(declaration instanceof ClassTree type)) continue;
      List<String> methods = new ArrayList<>();
      List<String> privates = new ArrayList<>();
      for (Tree member : type.getMembers()) {
        if (!(member instanceof MethodTree method)) continue;
        methods.add(method.getName().toString());
        boolean isPrivate = method.getModifiers().getFlags().contains(Modifier.PRIVATE);
        if (isPrivate) privates.add(method.getName().toString());
      }
      List<String> parents = new ArrayList<>();
      List<Tree> clauses = new ArrayList<>(type.getImplementsClause());
      if (type.getExtendsClause() != null) clauses.add(0, type.getExtendsClause());
      for (Tree clause : clauses) {
        String written = (clause instanceof ParameterizedTypeTree generic ? generic.getType() : clause).toString();
        parents.add(written.substring(written.lastIndexOf('.') + 1));
      }
      String name = type.getSimpleName().toString();
      types.add(
          Map.of(
              "name", name,
              "binaryName", prefix + name,
              "isTopLevel", isTopLevel,
              "methods", methods,
              "parents", parents,
              "privateMethods", privates,
              "lines", linesIn(type)));
      list(type.getMembers(), prefix + name + "$", false);
    }
  }

  /** The line of the class and of each member. A method is also listed as in "place/2". */
  private Map<String, Long> linesIn(ClassTree type) {
    String className = type.getSimpleName().toString();
    Map<String, Long> lines = new HashMap<>(Map.of("class", lineOf(className, type, type.getModifiers())));
    for (Tree member : type.getMembers()) {
      if (member instanceof VariableTree field) {
        String name = field.getName().toString();
        lines.putIfAbsent(name, lineOf(name, field, field.getModifiers()));
      } else if (member instanceof MethodTree method) {
        boolean isConstructor = method.getReturnType() == null;
        String name = isConstructor ? className : method.getName().toString();
        long line = lineOf(name, method, method.getModifiers());
        lines.putIfAbsent(name, line);
        if (isConstructor) lines.putIfAbsent("constructor", line);
        lines.putIfAbsent((isConstructor ? "constructor" : name) + "/" + method.getParameters().size(), line);
      }
    }
    return lines;
  }

  /** The line with the name. The declaration may start earlier, with an @Override. */
  private long lineOf(String name, Tree declaration, Tree modifiers) {
    long start = Math.max(positions.getStartPosition(unit, declaration), positions.getEndPosition(unit, modifiers));
    return unit.getLineMap().getLineNumber(Math.max(text.indexOf(name, (int) start), 0));
  }

  @Override
  public Void visitIdentifier(IdentifierTree tree, Void none) {
    names.add(tree.getName().toString());
    return null;
  }

  /** Notes a name such as java.util.Random both whole and by its last part. */
  @Override
  public Void visitMemberSelect(MemberSelectTree tree, Void none) {
    names.add(tree.getIdentifier().toString());
    Tree first = tree;
    while (first instanceof MemberSelectTree select) first = select.getExpression();
    if (first instanceof IdentifierTree) names.add(tree.toString());
    return super.visitMemberSelect(tree, none);
  }
}
