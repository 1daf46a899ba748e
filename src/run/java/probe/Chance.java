package coursegames;

import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.SecureRandomSpi;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Random numbers as a student's code gets them: fair ones, from the run's own stream. Each new
 * generator takes its seed from that stream, so two of them are independent.
 */
public final class Chance {
  private Chance() {}

  public static long seed() {
    Student student = Task.active().student;
    synchronized (student.chance) {
      return student.chance.nextLong();
    }
  }

  public static Random generator() {
    return new Random(seed());
  }

  public static double random() {
    return (seed() >>> 11) * 0x1.0p-53;
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, generator());
  }

  public static SecureRandom strong() throws NoSuchAlgorithmException {
    return new Secure();
  }

  /** Takes the place of the class ThreadLocalRandom, which cannot be given a seed. */
  @SuppressWarnings("serial")
  public static final class Local extends Random {
    private Local() {
      super(seed());
    }

    public static Local current() {
      return new Local();
    }
  }

  @SuppressWarnings("serial")
  public static final class Secure extends SecureRandom {
    public Secure() {
      super(new Bytes(), null);
    }
  }

  @SuppressWarnings("serial")
  private static final class Bytes extends SecureRandomSpi {
    /** A seed only adds to a SecureRandom's own, and never makes it repeat. */
    protected void engineSetSeed(byte[] seed) {}

    protected void engineNextBytes(byte[] bytes) {
      generator().nextBytes(bytes);
    }

    protected byte[] engineGenerateSeed(int length) {
      byte[] bytes = new byte[length];
      engineNextBytes(bytes);
      return bytes;
    }
  }
}
