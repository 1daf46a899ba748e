package coursegames;

import java.net.URI;
import java.util.Comparator;
import java.util.PriorityQueue;
import javax.tools.SimpleJavaFileObject;

/** One of a student's files, in memory. */
final class Source extends SimpleJavaFileObject {
  private record Edit(int from, int to, String text) {}

  final String name;
  String text;
  private final PriorityQueue<Edit> edits =
      new PriorityQueue<>(Comparator.comparingInt(edit -> -edit.from()));

  Source(String name, String text) {
    super(URI.create("string:///" + name), Kind.SOURCE);
    this.name = name;
    this.text = text;
  }

  /** Plans a replacement. Every line keeps its number. */
  void replace(long from, long to, String with) {
    String lineEnds = text.substring((int) from, (int) to).replaceAll("[^\n]", "");
    edits.add(new Edit((int) from, (int) to, with + (with.contains("\n") ? "" : lineEnds)));
  }

  /** Makes the planned replacements, and says whether there were any. */
  boolean applyEdits() {
    boolean any = !edits.isEmpty();
    StringBuilder edited = new StringBuilder(text);
    for (Edit edit; (edit = edits.poll()) != null; ) {
      edited.replace(edit.from(), edit.to(), edit.text());
    }
    text = edited.toString();
    return any;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  /** Course sites rename files, so a file need not be named after its class. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return !simpleName.endsWith("-info");
  }
}
