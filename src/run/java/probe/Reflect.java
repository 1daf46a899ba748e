package coursegames;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Reaches a student's members at any visibility, static or not, declared or inherited. */
final class Reflect {
  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Class<?> each = type; isStudents(each); each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
              if (!field.isSynthetic() && field.trySetAccessible()) fields.add(field);
            }
          }
          return fields;
        }
      };

  private Reflect() {}

  static boolean isStudents(Class<?> type) {
    return type != null && type.getClassLoader() instanceof Student;
  }

  static boolean isInner(Class<?> type) {
    return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }

  static List<Field> fields(Class<?> type) {
    return FIELDS.get(type);
  }

  /** The field's value, or null if there is none to be had. Statics need no instance. */
  static Object get(Field field, Object instance) {
    try {
      return field.get(instance);
    } catch (IllegalAccessException | LinkageError unreadable) {
      return null;
    }
  }

  /** The field of this name, of an object or of a class, or null. */
  static Field field(Object owner, String name) {
    for (Field field : fields(owner instanceof Class<?> type ? type : owner.getClass())) {
      if (field.getName().equals(name)) return field;
    }
    return null;
  }

  /** Sets the field of this name, and says whether there was one that takes the value. */
  static boolean set(Object owner, String name, Object value) {
    Field field = field(owner, name);
    try {
      if (field != null) field.set(owner, value);
      return field != null;
    } catch (IllegalAccessException | IllegalArgumentException unsuitable) {
      return false;
    }
  }

  static List<Method> methods(Class<?> type) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      methods.addAll(List.of(each.getDeclaredMethods()));
    }
    if (!inheritsInterface(type)) return methods;
    for (Method method : type.getMethods()) if (method.isDefault()) methods.add(method);
    return methods;
  }

  private static boolean inheritsInterface(Class<?> type) {
    return type != null && (type.getInterfaces().length > 0 || inheritsInterface(type.getSuperclass()));
  }

  static Method method(Class<?> type, String name, Object[] args) throws NoSuchMethodException {
    Method method = find(methods(type), name, args);
    if (method == null) throw absent(type.getSimpleName() + "." + name, args);
    return method;
  }

  static Object construct(Class<?> type, Object... given) throws ReflectiveOperationException {
    List<Object> all = new ArrayList<>(Arrays.asList(given));
    if (isInner(type)) all.add(0, construct(type.getEnclosingClass()));
    Object[] args = all.toArray();
    var constructor = find(List.of(type.getDeclaredConstructors()), type.getName(), args);
    if (constructor == null) throw absent("the constructor " + type.getSimpleName(), given);
    return constructor.newInstance(args);
  }

  /** These numbers, as a constructor with as many parameters takes them. A String gets "", for example. */
  static Object[] fitted(Class<?> type, Object[] numbers) {
    var constructors = List.of(type.getDeclaredConstructors());
    if (isInner(type) || find(constructors, type.getName(), numbers) != null) return numbers;
    for (Constructor<?> constructor : constructors) {
      Class<?>[] types = constructor.getParameterTypes();
      if (types.length != numbers.length) continue;
      Object[] args = new Object[types.length];
      for (int i = 0; i < args.length; i++) args[i] = accepts(types[i], numbers[i]) ? numbers[i] : blank(types[i]);
      return args;
    }
    return numbers;
  }

  private static Object blank(Class<?> type) {
    return type == String.class ? "" : Array.get(Array.newInstance(type, 1), 0);
  }

  private static boolean accepts(Class<?> parameter, Object argument) {
    if (!parameter.isPrimitive()) return argument == null || parameter.isInstance(argument);
    boolean takesInts = List.of(int.class, long.class, double.class).contains(parameter);
    return argument instanceof Integer ? takesInts : blank(parameter).equals(argument);
  }

  /** The first of the candidates with this name that takes these arguments, or null. */
  static <T extends Executable> T find(List<T> candidates, String name, Object[] args) {
    for (T candidate : candidates) {
      if (!candidate.getName().equals(name)) continue;
      boolean fits = candidate.getParameterCount() == args.length;
      for (int i = 0; fits && i < args.length; i++) fits = accepts(candidate.getParameterTypes()[i], args[i]);
      if (fits && candidate.trySetAccessible()) return candidate;
    }
    return null;
  }

  private static NoSuchMethodException absent(String name, Object[] args) {
    StringJoiner list = new StringJoiner(", ", name + "(", ")");
    for (Object arg : args) {
      list.add(arg instanceof Integer ? "int" : arg.getClass().getSimpleName());
    }
    return new NoSuchMethodException(list.toString());
  }
}
