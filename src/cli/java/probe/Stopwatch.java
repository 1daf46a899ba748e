package coursegames;

import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Confirms a time-out. A run is charged for the processor time that its threads use and for the
 * time that they all sleep, but not for waiting its turn, so a busy machine fails nobody.
 */
final class Stopwatch {
  static final int TICK_MILLIS = 50;

  private static final int LIMIT_MILLIS = Integer.getInteger("probe.runMillis");
  /** A thread that is stuck in a system call neither sleeps nor uses the processor. */
  private static final int MAX_TICKS = 8 * LIMIT_MILLIS / TICK_MILLIS;

  private final Map<Thread, Long> cpuNanos = new HashMap<>();
  private long chargedNanos;
  private int ticks;

  /** Charges one tick, and says whether the time is up. */
  boolean tick(List<Thread> threads) {
    boolean asleep = true;
    for (Thread thread : threads) {
      asleep &= thread.getState() != Thread.State.RUNNABLE;
      long used = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
      Long before = cpuNanos.put(thread, used);
      if (before != null && used > before) chargedNanos += used - before;
    }
    if (asleep) chargedNanos += TICK_MILLIS * 1_000_000L;
    return ++ticks > MAX_TICKS || chargedNanos > LIMIT_MILLIS * 1_000_000L;
  }
}
