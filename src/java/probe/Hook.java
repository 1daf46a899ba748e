package coursegames;

import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the compiled copy of a student's code calls, so that the probe can watch it. */
public final class Hook {
  private static final int MAX_OBJECTS = 8;
  private static final int MAX_CALLS = 1000;

  static volatile boolean askedForConsole;
  private static List<String> watched = List.of();
  private static List<String> muted = List.of();
  private static List<Object> objects = new ArrayList<>();
  private static boolean focused;
  private static List<Object> calls = new ArrayList<>();
  private static List<?> slices = List.of();
  private static List<Integer> landings = List.of();
  private static int spins;
  private static Map<String, Object> latest;

  private Hook() {}

  /** Stands in for System.exit, which would end the probe too. */
  public static void exit(int status) {
    Run.active().end("exited", "System.exit(" + status + ")");
    throw new Run.Stop();
  }

  /** There is no terminal, as in most IDEs. */
  public static java.io.Console console() {
    askedForConsole = true;
    return null;
  }

  /** The probe's own streams carry the grader's requests, so no other program may inherit them. */
  public static ProcessBuilder detached(ProcessBuilder builder) {
    if (builder.redirectInput() == Redirect.INHERIT) builder.redirectInput(Redirect.DISCARD.file());
    if (builder.redirectOutput() == Redirect.INHERIT) builder.redirectOutput(Redirect.DISCARD);
    return builder;
  }

  /** Notes a new game, or the game's class, whose fields the grader wants to read. */
  public static synchronized void saw(Object object) {
    if (focused) return;
    if (objects.size() == MAX_OBJECTS) objects.remove(MAX_OBJECTS / 2);
    objects.add(object);
  }

  /** Notes a call of the game's method, and says whether the method is to return at once. */
  public static synchronized boolean enter(Object game, String name, int... args) {
    if (watched.contains(name) && calls.size() < MAX_CALLS) {
      boolean isOwn = game == null || !focused || objects.get(0) == game;
      latest = new HashMap<>(Map.of("name", name, "args", args, "isOwn", isOwn));
      calls.add(latest);
    }
    boolean isScripted = name.equals("spinWheel") && !landings.isEmpty();
    return args.length == 0 && (isScripted || muted.contains(name));
  }

  /** The scripted answer to the spin that has just been entered. */
  @SuppressWarnings("unchecked")
  public static synchronized <T> T landing() {
    int index = landings.get(spins++ % landings.size());
    latest.put("landed", index);
    // For a play that reads the position instead of the returned slice.
    Reflect.set(objects.get(0), "currentPos", index);
    return (T) slices.get(index);
  }

  static synchronized void script(List<?> wheel, List<Integer> indexes) {
    slices = wheel;
    landings = indexes;
    spins = 0;
  }

  static synchronized void reset(List<String> toWatch, List<String> toMute) {
    watched = toWatch;
    muted = toMute;
    objects = new ArrayList<>();
    focused = askedForConsole = false;
    script(List.of(), List.of());
  }

  /** Makes one object the only one that is read. */
  static synchronized void focus(Object object) {
    objects = new ArrayList<>(List.of(object));
    focused = true;
  }

  static synchronized List<Object> objects() {
    return new ArrayList<>(objects);
  }

  static synchronized List<Object> takeCalls() {
    List<Object> taken = calls;
    calls = new ArrayList<>();
    return taken;
  }
}
