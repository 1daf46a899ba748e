package coursegames;

import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.StringJoiner;

/**
 * One fresh copy of a student's classes, and the things that the grader can do with them. It holds
 * all the state of one run, so that none reaches the next.
 */
final class Student extends ClassLoader {
  private static final String NAME = "student";
  static final Map<String, byte[]> BYTECODE = new HashMap<>();
  private static final Map<String, Class<?>> LIBRARY = new HashMap<>();

  final Watcher watcher;
  final SplittableRandom chance;
  final Time time;
  /** Closing any Scanner on System.in closes it for the rest of the program, as in a terminal. */
  volatile boolean closedInput;
  volatile boolean readWhenClosed;
  volatile boolean askedForConsole;
  /** What the latest call returned, as it is. */
  volatile Object latestResult;

  Student(Watcher watcher, long seed) {
    super(NAME, Student.class.getClassLoader());
    this.watcher = watcher;
    chance = new SplittableRandom(seed);
    time = new Time(chance.split());
  }

  /** Looks each name up only once, since a dice game is loaded a thousand times and more. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (BYTECODE) {
      Class<?> known = LIBRARY.containsKey(name) ? LIBRARY.get(name) : findLoadedClass(name);
      if (known != null) return known;
      byte[] bytes = BYTECODE.get(name);
      if (bytes != null) return defineClass(name, bytes, 0, bytes.length);
      LIBRARY.put(name, getParent().loadClass(name));
      return LIBRARY.get(name);
    }
  }

  /** A data file that was handed in can also be read as a resource. */
  @Override
  protected URL findResource(String name) {
    try {
      return new File(name).isFile() ? new File(name).toURI().toURL() : null;
    } catch (MalformedURLException unusable) {
      return null;
    }
  }

  /** The innermost line of the student's own code in a stack trace, or null. */
  static String placeIn(StackTraceElement[] trace) {
    for (StackTraceElement frame : trace) {
      if (NAME.equals(frame.getClassLoaderName())) return frame.getFileName() + ":" + frame.getLineNumber();
    }
    return null;
  }

  Object describe(String className) throws ClassNotFoundException {
    Class<?> type = loadClass(className);
    List<Map<String, Object>> members = new ArrayList<>();
    for (Field field : Reflect.fields(type)) {
      boolean constant = Modifier.isFinal(field.getModifiers()) && field.getType().isPrimitive();
      if (constant) continue;
      String typeName = field.getType().getSimpleName();
      var member = member("field", field.getName(), shapeOf(field), typeName + " " + field.getName());
      member.put("isMistyped", List.of("double", "float", "String[][]").contains(typeName));
      member.put("isStatic", Modifier.isStatic(field.getModifiers()));
      members.add(member);
    }
    int fields = members.size();
    for (Method method : Reflect.methods(type)) {
      if (method.isSynthetic() || !Reflect.isStudents(method.getDeclaringClass())) continue;
      String start = method.getReturnType().getSimpleName() + " " + method.getName();
      members.add(member("method", method.getName(), start, method, 0));
    }
    for (Constructor<?> each : type.getDeclaredConstructors()) {
      String name = type.getSimpleName();
      int hidden = Reflect.isInner(type) ? 1 : 0;
      var member = member("constructor", name, name, each, hidden);
      // Any constructor can be called, with made-up values for what is no int.
      member.put("isMistyped", member.put("shape", each.getParameterCount() - hidden).equals("other"));
      members.add(member);
    }
    // The JVM lists methods in no fixed order.
    members.subList(fields, members.size()).sort(Comparator.comparing(each -> (String) each.get("declaration")));
    return members;
  }

  private static String shapeOf(Field field) {
    String type = field.getGenericType().getTypeName();
    return switch (field.getType().getSimpleName()) {
      case "int", "long", "short", "byte", "double", "float", "Integer", "Long" -> "number";
      case "char[][]", "Character[][]", "String[][]" -> "grid";
      default -> type.matches(".*\\[]\\[]|.*List<.*(List<|\\[]).*") ? "other grid" : "other";
    };
  }

  private static Map<String, Object> member(String kind, String name, Object shape, String declaration) {
    return new HashMap<>(Map.of("kind", kind, "name", name, "shape", shape, "declaration", declaration));
  }

  private static Map<String, Object> member(String kind, String name, String start, Executable code, int hidden) {
    StringJoiner declaration = new StringJoiner(", ", start + "(", ")");
    Class<?>[] types = code.getParameterTypes();
    boolean allInts = true;
    for (int i = hidden; i < types.length; i++) {
      declaration.add(types[i].getSimpleName());
      allInts &= types[i] == int.class || types[i] == Integer.class;
    }
    return member(kind, name, allInts ? types.length - hidden : "other", declaration.toString());
  }

  /** A wheel takes its numbers as one array. */
  Object create(String className, List<Integer> numbers, boolean isWheel)
      throws ReflectiveOperationException {
    int[] array = new int[numbers.size()];
    for (int i = 0; i < array.length; i++) array[i] = numbers.get(i);
    Object[] args = isWheel && array.length > 0 ? new Object[] {array} : numbers.toArray();
    Class<?> type = loadClass(className);
    watcher.focus(Reflect.construct(type, isWheel ? args : Reflect.fitted(type, args)));
    return null;
  }

  Object call(String name, List<Integer> numbers) throws ReflectiveOperationException {
    Object game = watcher.game();
    Object[] args = numbers.toArray();
    latestResult = null;
    latestResult = Reflect.method(game.getClass(), name, args).invoke(game, args);
    return plain(latestResult);
  }

  private static Object plain(Object value) {
    if (value instanceof StringBuilder || value instanceof StringBuffer) return value.toString();
    boolean isPlain = value instanceof String || value instanceof Number || value instanceof Boolean;
    return isPlain || value == null ? value : Map.of();
  }

  /** Sets a counter to a number, or the cell of a grid to a symbol, and says whether it could. */
  boolean set(String name, String value, List<Integer> cell) {
    try {
      Object game = watcher.game();
      if (cell.isEmpty()) return Reflect.set(game, name, Integer.parseInt(value));
      Object grid = Reflect.get(Reflect.field(game, name), game);
      Object row = Array.get(grid, cell.get(0));
      // Interned, because students compare strings with ==.
      Array.set(row, cell.get(1), row instanceof String[] ? value.intern() : (Object) value.charAt(0));
      return true;
    } catch (RuntimeException unsuitable) {
      return false;
    }
  }

  /** Also starts the instance and no-argument forms of main that Java 25 allows. */
  Object main(String className) throws ReflectiveOperationException {
    return invokeWithOrWithout(loadClass(className), "main", new String[0]);
  }

  Object play(String className, List<?> slices, List<Integer> landings, List<String> positions)
      throws ReflectiveOperationException {
    if (slices != null) watcher.script(new ArrayList<>(slices), landings, positions);
    return plain(invokeWithOrWithout(loadClass(className), "play", watcher.game()));
  }

  private static Object invokeWithOrWithout(Class<?> type, String name, Object argument)
      throws ReflectiveOperationException {
    Object[] with = {argument};
    Object[] args = Reflect.find(Reflect.methods(type), name, with) == null ? new Object[0] : with;
    Method method = Reflect.method(type, name, args);
    if (Modifier.isStatic(method.getModifiers())) return method.invoke(null, args);
    var constructors = List.of(type.getDeclaredConstructors());
    boolean takesIt = Reflect.find(constructors, type.getName(), with) != null;
    boolean takesNone = Reflect.isInner(type) || Reflect.find(constructors, type.getName(), new Object[0]) != null;
    if (!takesIt && !takesNone) Task.active().cause = "not-static";
    return method.invoke(takesIt ? Reflect.construct(type, with) : Reflect.construct(type), args);
  }
}
