package coursegames;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Notes, for each line of a task's output, the statement that printed its first character. */
final class Printers {
  private static final int MAX_LINES = 1000;
  private static final int MAX_KNOWN = 20_000;
  /**
   * A stack trace for each line would slow a thousand starts of a program. Those that get the same input and
   * have printed the same so far are at the same statement, so it is looked up by a hash of those.
   */
  private static final Map<Long, String> KNOWN = new HashMap<>();

  private List<String> places = new ArrayList<>();
  private int line;
  private boolean isRound;
  private long hash;

  /** Says that a whole program starts, with this input typed ahead. */
  void start(String typed) {
    isRound = true;
    hash = typed.hashCode();
  }

  void note(byte[] bytes, int offset, int length) {
    int end = offset + length;
    for (int i = offset; isRound && i < end; i++) hash = hash * 1_000_003 + bytes[i];
    String place = null;
    for (int i = offset; i < end && line < MAX_LINES; i++) {
      if (bytes[i] == '\n') line++;
      if (Character.isWhitespace(bytes[i]) || places.size() > line) continue;
      if (place == null) place = printer();
      while (places.size() <= line) places.add(place);
    }
  }

  private String printer() {
    String place = isRound ? KNOWN.get(hash) : null;
    if (place == null) place = Student.placeIn(new Throwable().getStackTrace());
    if (isRound && KNOWN.size() < MAX_KNOWN) KNOWN.put(hash, place);
    return place;
  }

  /** The places since this was last asked. */
  List<String> take() {
    List<String> taken = places;
    places = new ArrayList<>();
    line = 0;
    // What follows depends on lines that are typed later.
    isRound = false;
    return taken;
  }
}
