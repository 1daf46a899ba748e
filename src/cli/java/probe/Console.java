package coursegames;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The standard streams as a student's code sees them. They always lead to the active run. */
final class Console {
  static final PrintStream REAL_ERR = System.err;

  private static final InputStream KEYBOARD =
      new InputStream() {
        @Override
        public int read() {
          byte[] one = new byte[1];
          read(one, 0, 1);
          return one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int offset, int length) {
          return length == 0 ? 0 : Run.active().read(into, offset, length);
        }

        @Override
        public int available() {
          return Run.active().available();
        }
      };

  private static final OutputStream SCREEN =
      new OutputStream() {
        @Override
        public void write(int one) {
          write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
          Run.active().write(bytes, offset, length);
        }
      };

  private Console() {}

  /** Called for each run, because the last one may have closed or replaced the streams. */
  static void install() {
    System.setIn(KEYBOARD);
    System.setOut(new PrintStream(SCREEN, true, UTF_8));
    System.setErr(new PrintStream(SCREEN, true, UTF_8));
  }
}
