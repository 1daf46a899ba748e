package coursegames;

import java.util.ArrayList;
import java.util.List;

/** What the scratch copy of a student's source calls, so that the probe can watch it. */
public final class Hook {
  record Landing(int index, Object slice) {}

  private static final int MAX_OBJECTS = 8;
  private static final int MAX_SPINS = 100;

  private static List<Object> objects = new ArrayList<>();
  private static List<Landing> script = List.of();
  private static List<Boolean> spins = new ArrayList<>();

  private Hook() {}

  /** Stands in for System.exit, which would end the probe too. */
  public static void exit(int status) {
    Run.active().end("exited", "System.exit(" + status + ")");
    throw new Run.Stop();
  }

  /** Notes a new game, or the game's class, whose fields the grader wants to read. */
  public static synchronized void saw(Object object) {
    for (Object known : objects) if (known == object) return;
    if (objects.size() < MAX_OBJECTS) objects.add(object);
  }

  /** Notes a call of spinWheel, and says whether its answer is scripted. */
  public static synchronized boolean spun(Object wheel) {
    boolean given = wheel == null || (!objects.isEmpty() && objects.get(0) == wheel);
    if (spins.size() < MAX_SPINS) spins.add(given);
    return !script.isEmpty();
  }

  /** The scripted answer to the latest spin. */
  @SuppressWarnings("unchecked")
  public static synchronized <T> T slice() {
    Landing landing = script.get((spins.size() - 1) % script.size());
    // For a play that reads the position instead of the returned slice.
    Reflect.set(objects.get(0), "currentPos", landing.index());
    return (T) landing.slice();
  }

  static synchronized void script(List<Landing> landings) {
    script = landings;
    spins = new ArrayList<>();
  }

  static synchronized void reset() {
    objects = new ArrayList<>();
    script(List.of());
  }

  static synchronized List<Object> objects() {
    return new ArrayList<>(objects);
  }

  static synchronized List<Boolean> spins() {
    return new ArrayList<>(spins);
  }
}
