package coursegames;

import java.net.URI;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.PriorityQueue;
import javax.tools.SimpleJavaFileObject;

/** One of a student's files, in memory. */
final class Source extends SimpleJavaFileObject {
  private record Edit(int from, int to, String text) {}

  final String name;
  String text;
  private final PriorityQueue<Edit> edits =
      new PriorityQueue<>(Comparator.comparingInt(edit -> -edit.from()));

  /** The latest first. */
  private final Deque<Edit> applied = new ArrayDeque<>();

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
      applied.push(edit);
    }
    text = edited.toString();
    return any;
  }

  /** Where a position in the edited text lies in the student's own. */
  long unedited(long position) {
    for (Edit edit : applied) {
      if (position > edit.from()) position = Math.max(edit.from(), position - edit.text().length() + edit.to() - edit.from());
    }
    return position;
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
