package coursegames;

import java.lang.ProcessBuilder.Redirect;

/** What the compiled copy of a student's code calls, so that the probe can watch it. */
public final class Hook {
  private Hook() {}

  /** Stands in for System.exit, which would end the probe too. */
  public static void exit(int status) {
    Task.active().end("exited", "System.exit(" + status + ")", new Throwable().getStackTrace());
    throw new Task.Stop();
  }

  /** There is no terminal, as in most IDEs. */
  public static java.io.Console console() {
    Task.active().student.askedForConsole = true;
    return null;
  }

  /** The probe's own streams carry the grader's requests, so no other program may inherit them. */
  public static ProcessBuilder detached(ProcessBuilder builder) {
    if (builder.redirectInput() == Redirect.INHERIT) builder.redirectInput(Redirect.DISCARD.file());
    if (builder.redirectOutput() == Redirect.INHERIT) builder.redirectOutput(Redirect.DISCARD);
    return builder;
  }

  public static void saw(Object object) {
    Task.active().student.watcher.saw(object);
  }

  public static boolean enter(Object game, String name, int... args) {
    return Task.active().student.watcher.enter(game, name, args);
  }

  @SuppressWarnings("unchecked")
  public static <T> T landing() {
    return (T) Task.active().student.watcher.landing();
  }
}
