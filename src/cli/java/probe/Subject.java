package coursegames;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** One fresh copy of a student's classes, and the things that the grader can do with them. */
final class Subject extends ClassLoader {
  private static final String NAME = "student";
  private static final Map<String, byte[]> BYTECODE = new HashMap<>();
  private static final Map<String, Class<?>> LIBRARY = new HashMap<>();

  Subject() {
    super(NAME, Subject.class.getClassLoader());
  }

  /** Looks each name up only once, since a dice game is loaded a thousand times and more. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (BYTECODE) {
      Class<?> known = LIBRARY.containsKey(name) ? LIBRARY.get(name) : findLoadedClass(name);
      if (known != null) return known;
      try {
        Path file = Path.of("../classes", name.replace('.', '/') + ".class");
        if (!BYTECODE.containsKey(name)) BYTECODE.put(name, Files.readAllBytes(file));
      } catch (IOException | InvalidPathException notTheStudents) {
        LIBRARY.put(name, getParent().loadClass(name));
        return LIBRARY.get(name);
      }
      byte[] bytes = BYTECODE.get(name);
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  /** The innermost line of the student's own code in a stack trace. */
  static String whereIn(StackTraceElement[] trace) {
    for (StackTraceElement frame : trace) {
      if (NAME.equals(frame.getClassLoaderName())) {
        return " (at " + frame.getFileName() + ":" + frame.getLineNumber() + ")";
      }
    }
    return "";
  }

  Object describe(String className) throws ClassNotFoundException {
    Class<?> type = loadClass(className);
    List<Object> members = new ArrayList<>();
    for (Field field : Reflect.fields(type)) {
      boolean constant = Modifier.isFinal(field.getModifiers()) && field.getType().isPrimitive();
      if (!constant) members.add(member("field", field.getName(), field.getType().getSimpleName()));
    }
    for (Method method : Reflect.methods(type)) {
      if (method.isSynthetic() || !Reflect.isStudents(method.getDeclaringClass())) continue;
      members.add(member("method", method.getName(), parameters(method, 0)));
    }
    for (Constructor<?> each : type.getDeclaredConstructors()) {
      String shape = parameters(each, Reflect.isInner(type) ? 1 : 0);
      members.add(member("constructor", type.getSimpleName(), shape));
    }
    return members;
  }

  private static Object member(String kind, String name, String shape) {
    return Map.of("kind", kind, "name", name, "shape", shape);
  }

  private static String parameters(Executable executable, int skipped) {
    StringJoiner list = new StringJoiner(",", "(", ")");
    Class<?>[] types = executable.getParameterTypes();
    for (int i = skipped; i < types.length; i++) list.add(types[i].getSimpleName());
    return list.toString();
  }

  Object create(String className, List<String> args) throws ReflectiveOperationException {
    Hook.saw(Reflect.construct(loadClass(className), values(args)));
    return null;
  }

  /** Takes the method's name, then its arguments. */
  Object call(int object, List<String> words) throws ReflectiveOperationException {
    Object target = Hook.objects().get(object);
    Class<?> type = target instanceof Class<?> itself ? itself : target.getClass();
    Object[] args = values(words.subList(1, words.size()));
    return Reflect.method(type, words.get(0), args).invoke(target, args);
  }

  /** Takes a number for a counter, or a row, a column and a symbol for a grid. */
  Object set(String name, List<String> args) {
    Object target = Hook.objects().get(Hook.objects().size() - 1);
    if (args.size() == 1) {
      Reflect.set(target, name, Integer.parseInt(args.get(0)));
      return null;
    }
    for (Field field : Reflect.fields(target.getClass())) {
      if (!field.getName().equals(name)) continue;
      Object row = Array.get(Reflect.get(field, target), Integer.parseInt(args.get(0)));
      String text = args.get(2).intern();
      Object symbol = row instanceof String[] ? text : (Object) text.charAt(0);
      Array.set(row, Integer.parseInt(args.get(1)), symbol);
    }
    return null;
  }

  /** Also starts the instance and no-argument forms of main that Java 25 allows. */
  Object main(String className) throws ReflectiveOperationException {
    return invokeWithOrWithout(loadClass(className), "main", new String[0]);
  }

  /** Takes the class of the slices, then an index, a colour and a prize for each scripted spin. */
  Object play(String className, List<String> script) throws ReflectiveOperationException {
    List<Hook.Landing> landings = new ArrayList<>();
    for (int i = 1; i < script.size(); i += 3) {
      // Interned, because students compare colours with ==.
      String color = script.get(i + 1).intern();
      Integer prize = Integer.valueOf(script.get(i + 2));
      Object slice = Reflect.construct(loadClass(script.get(0)), color, prize);
      landings.add(new Hook.Landing(Integer.parseInt(script.get(i)), slice));
    }
    Hook.script(landings);
    return invokeWithOrWithout(loadClass(className), "play", Hook.objects().get(0));
  }

  private static Object invokeWithOrWithout(Class<?> type, String name, Object argument)
      throws ReflectiveOperationException {
    Object[] with = {argument};
    Object[] args = Reflect.find(Reflect.methods(type), name, with) == null ? new Object[0] : with;
    Method method = Reflect.method(type, name, args);
    if (Modifier.isStatic(method.getModifiers())) return method.invoke(null, args);
    var constructors = List.of(type.getDeclaredConstructors());
    boolean takesIt = Reflect.find(constructors, type.getName(), with) != null;
    return method.invoke(takesIt ? Reflect.construct(type, with) : Reflect.construct(type), args);
  }

  /** A word with commas is an int[], and any other an int. */
  private static Object[] values(List<String> words) {
    Object[] values = new Object[words.size()];
    for (int i = 0; i < values.length; i++) {
      String[] parts = words.get(i).split(",");
      int[] numbers = new int[parts.length];
      for (int j = 0; j < parts.length; j++) numbers[j] = Integer.parseInt(parts[j]);
      values[i] = parts.length == 1 ? (Object) numbers[0] : numbers;
    }
    return values;
  }
}
