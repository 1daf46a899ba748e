package coursegames;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The standard streams as a student's code sees them. They always lead to the active task. */
public final class Console {
  private static final InputStream KEYBOARD =
      new InputStream() {
        @Override
        public int read() throws IOException {
          byte[] one = new byte[1];
          read(one, 0, 1);
          return one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
          Task task = Task.active();
          if (task.student.closedInput) {
            task.student.readWhenClosed = true;
            throw new IOException("Stream closed");
          }
          return length == 0 ? 0 : task.read(into, offset, length);
        }

        @Override
        public int available() {
          return Task.active().available();
        }

        @Override
        public void close() {
          Task.active().student.closedInput = true;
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
          Task.active().write(bytes, offset, length);
        }
      };

  /** Text skips PrintStream's chain of writers, which would make each print's stack trace slow. */
  private static final class Text extends PrintStream {
    Text() {
      super(SCREEN, true, UTF_8);
    }

    public void print(String text) { writeBytes(String.valueOf(text).getBytes(UTF_8)); }
    public void println(String text) { writeBytes((text + "\n").getBytes(UTF_8)); }
  }

  /** Stands in for a stream on FileDescriptor.out, which would write to the grader. */
  public static final class Bytes extends FileOutputStream {
    public Bytes(FileDescriptor descriptor) {
      super(new FileDescriptor());
    }

    public void write(int one) throws IOException { SCREEN.write(one); }
    public void write(byte[] bytes) throws IOException { SCREEN.write(bytes); }
    public void write(byte[] bytes, int at, int length) throws IOException { SCREEN.write(bytes, at, length); }
  }

  /** The same for a writer. */
  public static final class Letters extends FileWriter {
    public Letters(FileDescriptor descriptor) {
      super(new FileDescriptor());
    }

    public void write(int one) throws IOException { write(new char[] {(char) one}); }
    public void write(char[] text, int at, int length) throws IOException { write(new String(text), at, length); }
    public void write(String text, int at, int length) throws IOException {
      SCREEN.write(text.substring(at, at + length).getBytes(UTF_8));
    }
  }

  /** The same for FileDescriptor.in. */
  public static final class Keys extends FileInputStream {
    public Keys(FileDescriptor descriptor) {
      super(new FileDescriptor());
    }

    public int read() throws IOException { return KEYBOARD.read(); }
    public int read(byte[] into) throws IOException { return KEYBOARD.read(into); }
    public int read(byte[] into, int at, int length) throws IOException { return KEYBOARD.read(into, at, length); }
    public int available() throws IOException { return KEYBOARD.available(); }
  }

  private Console() {}

  /** Called for each task, because the last one may have closed or replaced the streams. */
  static void install() {
    System.setIn(KEYBOARD);
    System.setOut(new Text());
    System.setErr(new Text());
  }
}
