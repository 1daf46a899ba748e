package coursegames;

import java.time.Duration;
import java.util.List;

/**
 * Decides when a task has had its time. It counts the processor time that the JVM uses, and the
 * ticks at which every thread is idle, but never reads the clock. So neither a busy machine nor a
 * suspended one fails anybody.
 */
final class Stopwatch {
  static final int TICK_MILLIS = 50;

  private static final int LIMIT_MILLIS = Integer.getInteger("probe.runMillis");
  private static final int MAX_IDLE_TICKS = 5 * LIMIT_MILLIS / 2 / TICK_MILLIS;
  /** A last resort, for a thread that is stuck in a system call. */
  private static final int MAX_TICKS = 90 * LIMIT_MILLIS / TICK_MILLIS;

  private static long allIdleTicks;
  private long firstMillis = -1;
  private int idleTicks;
  private int ticks;

  /** The processor time and idle time of all tasks in this JVM. */
  static long spentMillis() {
    return processorMillis() + allIdleTicks * TICK_MILLIS;
  }

  private static long processorMillis() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }

  /** Counts one tick, and says whether the time is up. */
  boolean tick(List<Thread> threads) {
    boolean idle = true;
    for (Thread thread : threads) idle &= thread.getState() != Thread.State.RUNNABLE;
    if (idle) idleTicks++;
    if (idle) allIdleTicks++;
    if (ticks++ == 0) firstMillis = processorMillis();
    return idleTicks > MAX_IDLE_TICKS || processorMillis() - firstMillis > LIMIT_MILLIS;
  }

  boolean isStuck() {
    return ticks > MAX_TICKS;
  }
}
