package coursegames;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The games that one copy of a student's classes has made, and the calls of their methods. */
final class Watcher {
  private static final int MAX_OBJECTS = 8;
  private static final int MAX_CALLS = 1000;

  private final List<String> watched;
  private final List<String> muted;
  private List<Object> objects = new ArrayList<>();
  private boolean focused;
  private List<Object> calls = new ArrayList<>();
  private List<?> slices = List.of();
  private List<Integer> landings = List.of();
  private List<String> positions = List.of();
  private int spins;
  private Map<String, Object> latest;

  Watcher(List<String> watched, List<String> muted) {
    this.watched = watched;
    this.muted = muted;
  }

  /** Notes a new game, or the game's class, whose fields the grader wants to read. */
  synchronized void saw(Object object) {
    if (focused) return;
    if (objects.size() == MAX_OBJECTS) objects.remove(MAX_OBJECTS / 2);
    objects.add(object);
  }

  /** Notes a call of the game's method, and says whether the method is to return at once. */
  synchronized boolean enter(Object game, String name, int[] args) {
    if (watched.contains(name) && calls.size() < MAX_CALLS) {
      boolean isOwn = game == null || !focused || game() == game;
      latest = new HashMap<>(Map.of("name", name, "args", args, "isOwn", isOwn));
      calls.add(latest);
    }
    boolean isScripted = name.equals("spinWheel") && !landings.isEmpty();
    return args.length == 0 && (isScripted || muted.contains(name));
  }

  /** The scripted answer to the spin that has just been entered. */
  synchronized Object landing() {
    int index = landings.get(spins++ % landings.size());
    latest.put("landed", index);
    for (String field : positions) {
      if (!Reflect.set(game(), field, index)) Reflect.set(game(), field, slices.get(index));
    }
    return slices.get(index);
  }

  synchronized void script(List<?> wheel, List<Integer> indexes, List<String> fields) {
    slices = wheel;
    landings = indexes;
    positions = fields;
    spins = 0;
  }

  /** Makes one object the only one that is read. */
  synchronized void focus(Object object) {
    objects = new ArrayList<>(List.of(object));
    focused = true;
  }

  synchronized Object game() {
    return objects.get(0);
  }

  synchronized List<Object> objects() {
    return new ArrayList<>(objects);
  }

  synchronized List<Object> takeCalls() {
    List<Object> taken = calls;
    calls = new ArrayList<>();
    return taken;
  }
}
