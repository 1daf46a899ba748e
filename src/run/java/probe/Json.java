package coursegames;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes answers as JSON. A student's object is written as its fields; its code is never run. */
final class Json {
  /** Deep enough for the answer, its objects, a wheel, its slices, a slice and its color. */
  private static final int MAX_DEPTH = 6;
  private static final int MAX_ITEMS = 2000;
  private static final int MAX_VALUES = 20_000;
  private static final int MAX_CHARS = 4 << 20;

  private final StringBuilder json = new StringBuilder();
  private int values;
  private int inStudents;

  private Json() {}

  static String write(Object value) {
    Json writer = new Json();
    writer.value(value, 0);
    return writer.json.toString();
  }

  private void value(Object value, int depth) {
    // The answer's own parts are always written, however large the student's objects are.
    boolean spent = inStudents > 0 && (++values > MAX_VALUES || json.length() > MAX_CHARS);
    boolean leftOut = value == null || depth > MAX_DEPTH || spent || depth > 0 && sizeOf(value) > MAX_ITEMS;
    if (leftOut) json.append("null");
    else if (value instanceof String || value instanceof Character) string(value.toString());
    else if (value instanceof char[] chars) string(new String(chars));
    else if (value.getClass().isArray()) array(value, depth);
    else if (value instanceof Enum<?> constant) string(constant.name());
    else if (value instanceof Class<?> type) students(type, null, depth);
    else if (Reflect.isStudents(value.getClass())) students(value.getClass(), value, depth);
    else if (value instanceof Map<?, ?> map) object(map, depth);
    else if (value instanceof Collection<?> items) array(items.toArray(), depth);
    else if (value instanceof Number n && Double.isFinite(n.doubleValue())) json.append(n);
    else json.append(value instanceof Boolean ? value : "null");
  }

  private static int sizeOf(Object value) {
    if (value.getClass().isArray()) return Array.getLength(value);
    if (Reflect.isStudents(value.getClass())) return 1;
    if (value instanceof Collection<?> items) return items.size();
    return value instanceof Map<?, ?> map ? map.size() : 1;
  }

  /** Without an instance, only the static fields. */
  private void students(Class<?> type, Object instance, int depth) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (Field field : Reflect.fields(type)) {
      if (instance == null && !Modifier.isStatic(field.getModifiers())) continue;
      fields.putIfAbsent(field.getName(), Reflect.get(field, instance));
    }
    inStudents++;
    object(fields, depth);
    inStudents--;
  }

  private void object(Map<?, ?> map, int depth) {
    json.append('{');
    String comma = "";
    for (Object each : map.entrySet().toArray()) {
      var entry = (Map.Entry<?, ?>) each;
      if (!(entry.getKey() instanceof String key)) continue;
      json.append(comma);
      string(key);
      json.append(':');
      value(entry.getValue(), depth + 1);
      comma = ",";
    }
    json.append('}');
  }

  private void array(Object array, int depth) {
    json.append('[');
    for (int i = 0; i < Array.getLength(array); i++) {
      if (i > 0) json.append(',');
      value(Array.get(array, i), depth + 1);
    }
    json.append(']');
  }

  private void string(String text) {
    json.append('"');
    for (int i = 0; i < Math.min(text.length(), MAX_CHARS / 4); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') json.append('\\').append(c);
      else if (c < ' ') json.append(c < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
      else json.append(c);
    }
    json.append('"');
  }
}
