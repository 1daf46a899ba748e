package coursegames;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the slices of a student's wheel. */
final class Slices {
  private static final int COUNT = 20;

  private Slices() {}

  /** The list that the starter code calls "slices", or null. */
  static List<?> inField(Object wheel) {
    Field field = Reflect.field(wheel, "slices");
    return field == null ? null : asList(Reflect.get(field, wheel));
  }

  /** What getSlice gives or, failing that, any list of twenty of the student's objects. */
  static List<?> search(Object wheel) {
    List<Object> slices = new ArrayList<>();
    try {
      for (int i = 0; i < COUNT; i++) {
        slices.add(Reflect.method(wheel.getClass(), "getSlice", new Object[] {i}).invoke(wheel, i));
      }
      return slices;
    } catch (ReflectiveOperationException unusable) {
      for (Field field : Reflect.fields(wheel.getClass())) {
        List<?> list = asList(Reflect.get(field, wheel));
        boolean isWhole = list != null && list.size() == COUNT && list.get(0) != null;
        if (isWhole && Reflect.isStudents(list.get(0).getClass())) return new ArrayList<>(list);
      }
      return null;
    }
  }

  /** The slice that a spin returned, and the wheel's fields that hold a number or a slice. */
  static Object spin(Object wheel, List<?> slices, Object returned) {
    Map<String, Object> fields = new HashMap<>();
    for (Field field : Reflect.fields(wheel.getClass())) {
      Object value = Reflect.get(field, wheel);
      boolean isHeld = value instanceof Integer;
      for (Object slice : slices == null ? List.of() : slices) isHeld |= slice == value;
      if (isHeld) fields.put(field.getName(), value);
    }
    return returned == null ? Map.of("fields", fields) : Map.of("fields", fields, "slice", returned);
  }

  /** Reorders the field that holds these slices. */
  static Object arrange(Object wheel, List<?> slices, List<Integer> order) {
    List<Object> old = new ArrayList<>(slices == null ? List.of() : slices);
    for (Field field : Reflect.fields(wheel.getClass())) {
      List<Object> list = asList(Reflect.get(field, wheel));
      if (old.isEmpty() || !old.equals(list)) continue;
      try {
        for (int i = 0; i < order.size(); i++) list.set(i, old.get(order.get(i)));
      } catch (UnsupportedOperationException unchangeable) {
        // The grader reads the slices back, and works with what is there.
      }
    }
    return null;
  }

  @SuppressWarnings("unchecked")
  private static List<Object> asList(Object value) {
    if (value instanceof Object[] array) return Arrays.asList(array);
    return value instanceof List<?> list && !Reflect.isStudents(list.getClass()) ? (List<Object>) list : null;
  }
}
