package coursegames;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.util.List;

/**
 * The connection to the grader. A request is one line of tab-separated words on standard input, and its
 * answer one line of JSON on standard output. Each answer starts with a secret token, so nothing
 * that a student's code or its child processes print can pass for one.
 */
final class Wire {
  interface Server {
    Object answer(String command, List<String> words) throws Exception;
  }

  private static final int OUT_OF_MEMORY = 77;

  private Wire() {}

  /** Answers until standard input ends, and then ends the JVM. */
  static void serve(Server server) {
    var errors = System.err;
    int status = 0;
    try {
      var input = new InputStreamReader(new FileInputStream(FileDescriptor.in), UTF_8);
      var requests = new BufferedReader(input);
      var answers = new FileOutputStream(FileDescriptor.out);
      String token = requests.readLine();
      for (String line; (line = requests.readLine()) != null; ) {
        List<String> words = List.of(line.split("\t", -1));
        Object answer = server.answer(words.get(0), words.subList(1, words.size()));
        answers.write(("\n" + token + Json.write(answer) + "\n").getBytes(UTF_8));
      }
    } catch (Throwable error) {
      status = error instanceof OutOfMemoryError ? OUT_OF_MEMORY : 1;
      errors.println(error);
    } finally {
      // Where there is no sandbox, nothing else would end these if the grader was killed.
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
      // Unlike exit, halt waits for none of the student's threads or shutdown hooks.
      Runtime.getRuntime().halt(status);
    }
  }
}
