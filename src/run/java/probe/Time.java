package coursegames;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/**
 * Time as a student's code sees it. A pause costs nothing, but moves the clock. Each run starts at
 * another moment, as runs by hand do, so seeds from the clock differ however fast the grader is.
 */
public final class Time {
  public interface Sleeper {
    void sleep(long amount) throws InterruptedException;
  }

  private static final long MILLI = 1_000_000;
  // The grader's chance.ts gives these, and their reasons.
  private static final long EPOCH = Long.getLong("probe.epoch");
  private static final long START_SPREAD = Long.getLong("probe.startSpread");
  private static final long PER_LINE = Long.getLong("probe.perLine");
  private static final long LATENESS = Long.getLong("probe.lateness");

  private final SplittableRandom chance;
  private long nanos;
  private long reads;

  Time(SplittableRandom chance) {
    this.chance = chance;
    nanos = (EPOCH + chance.nextLong(START_SPREAD)) * MILLI;
  }

  synchronized void pass(long millis) {
    nanos += Math.min(millis, 86_400_000) * MILLI;
    reads = 0;
  }

  void passLine() {
    pass(PER_LINE);
  }

  /** Each reading is a little further on than the last, so that a busy wait soon ends. */
  private synchronized long read() {
    if (reads == 0) nanos += chance.nextLong(LATENESS) * MILLI;
    return nanos += Math.min(++reads * reads, 100_000) * 1000 + chance.nextInt(10_000);
  }

  public static long readNanos() {
    return Task.active().student.time.read();
  }

  public static long readMillis() {
    return readNanos() / MILLI;
  }

  public static Clock readClock() {
    return Clock.fixed(Instant.ofEpochSecond(0, readNanos()), ZoneOffset.UTC);
  }

  public static Calendar readCalendar() {
    return new Calendar.Builder().setInstant(readMillis()).build();
  }

  public static void sleep(long millis) throws InterruptedException {
    if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    Task.active().sleep(millis);
  }

  public static void sleep(long millis, int moreNanos) throws InterruptedException {
    sleep(millis);
  }

  public static void sleep(Duration duration) throws InterruptedException {
    sleep(Math.max(0, duration.toMillis()));
  }

  public static void parkNanos(long duration) {
    try {
      sleep(Math.max(0, duration / MILLI));
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  public static Sleeper in(TimeUnit unit) {
    return amount -> sleep(Math.max(0, unit.toMillis(amount)));
  }

  /** With no other thread to end it, a timed wait is only a pause. */
  public static Sleeper on(Object lock) {
    return millis -> {
      if (millis > 0 && Thread.activeCount() == 1 && Thread.holdsLock(lock)) sleep(millis);
      else lock.wait(millis);
    };
  }
}
