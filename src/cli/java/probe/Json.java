package coursegames;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes answers as JSON. A student's object is written as its fields; its code is never run. */
final class Json {
  /** Deep enough for the answer, its objects, a wheel, its slices, a slice and its colour. */
  private static final int MAX_DEPTH = 6;
  private static final int MAX_VALUES = 20_000;
  private static final int MAX_CHARS = 4 << 20;

  private final StringBuilder json = new StringBuilder();
  private int values;

  private Json() {}

  static String write(Object value) {
    Json writer = new Json();
    writer.value(value, 0);
    return writer.json.toString();
  }

  private void value(Object value, int depth) {
    // The answer's own entries are always written, however large the student's objects are.
    boolean spent = depth > 1 && (++values > MAX_VALUES || json.length() > MAX_CHARS);
    if (value == null || depth > MAX_DEPTH || spent) json.append("null");
    else if (value instanceof String || value instanceof Character) string(value.toString());
    else if (value instanceof char[] chars) string(new String(chars, 0, Math.min(chars.length, MAX_VALUES)));
    else if (value instanceof Enum<?> constant) string(constant.name());
    else if (value instanceof Class<?> type) object(fieldsOf(type, null), depth);
    else if (Reflect.isStudents(value.getClass()) && !value.getClass().isArray()) object(fieldsOf(value.getClass(), value), depth);
    else if (value instanceof Boolean) json.append(value);
    else if (value instanceof Number number) json.append(Double.isFinite(number.doubleValue()) ? number : "null");
    else if (value instanceof Map<?, ?> map) object(map, depth);
    else if (value instanceof Collection<?> items) array(items.size() > MAX_VALUES ? new Object[0] : items.toArray(), depth);
    else if (value.getClass().isArray()) array(value, depth);
    else json.append("null");
  }

  /** Without an instance, only the static fields. */
  private static Map<String, Object> fieldsOf(Class<?> type, Object instance) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (Field field : Reflect.fields(type)) {
      if (instance == null && !Modifier.isStatic(field.getModifiers())) continue;
      try {
        fields.putIfAbsent(field.getName(), field.get(instance));
      } catch (IllegalAccessException | LinkageError unreadable) {
        fields.put(field.getName(), null);
      }
    }
    return fields;
  }

  private void object(Map<?, ?> map, int depth) {
    json.append('{');
    String comma = "";
    for (Object each : map.size() > MAX_VALUES ? new Object[0] : map.entrySet().toArray()) {
      if (!(each instanceof Map.Entry<?, ?> entry && entry.getKey() instanceof String key)) continue;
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
    for (int i = 0; i < Array.getLength(array) && values <= MAX_VALUES; i++) {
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
