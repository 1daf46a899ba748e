package coursegames;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/**
 * Compiles and drives a submission on the grader's orders, and reports what happens. It judges
 * nothing.
 *
 * <p>A request is one line of tab-separated words, and its answer one line of JSON. Both travel on
 * a loopback socket, so nothing that a student prints can be taken for an answer.
 */
public final class Probe {
  /** The exit status when the probe itself finds no memory left. */
  private static final int OUT_OF_MEMORY = 77;

  private Subject subject;
  private Run run;

  public static void main(String[] args) {
    try (var socket = new Socket(InetAddress.getByName("127.0.0.1"), Integer.parseInt(args[0]))) {
      socket.setTcpNoDelay(true);
      new Probe().serve(socket, System.getenv("PROBE_TOKEN"));
    } catch (OutOfMemoryError error) {
      Runtime.getRuntime().halt(OUT_OF_MEMORY);
    } catch (Throwable error) {
      error.printStackTrace(Console.REAL_ERR);
    } finally {
      // Unlike exit, halt waits for none of the student's threads or shutdown hooks.
      Runtime.getRuntime().halt(0);
    }
  }

  private void serve(Socket socket, String token) throws IOException, InterruptedException {
    var requests = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    OutputStream answers = socket.getOutputStream();
    answers.write((token + "\n").getBytes(UTF_8));
    for (String line; (line = requests.readLine()) != null; ) {
      List<String> words = List.of(line.split("\t", -1));
      Object answer = answer(words.get(0), words.get(1), words.subList(2, words.size()));
      answers.write((Json.write(answer) + "\n").getBytes(UTF_8));
    }
  }

  private Object answer(String command, String target, List<String> args)
      throws IOException, InterruptedException {
    return switch (command) {
      case "compile" -> Compiler.compile(target, args);
      case "describe" -> fresh(() -> subject.describe(target));
      case "new" -> fresh(() -> subject.create(target, args));
      case "main" -> fresh(() -> {
        for (String line : args) Run.active().type(line);
        return subject.main(target);
      });
      case "call" -> start(() -> subject.call(Integer.parseInt(target), args));
      case "set" -> start(() -> subject.set(target, args));
      case "play" -> start(() -> subject.play(target, args));
      case "type" -> {
        run.type(target);
        yield outcome();
      }
      default -> throw new IllegalArgumentException(command);
    };
  }

  /** Loads the student's classes anew, so that no static state is left from an earlier run. */
  private Object fresh(Callable<Object> code) throws InterruptedException {
    subject = new Subject();
    Hook.reset();
    return start(code);
  }

  private Object start(Callable<Object> code) throws InterruptedException {
    if (run != null) run.end("abandoned", "");
    run = new Run(code);
    return outcome();
  }

  private Object outcome() throws InterruptedException {
    Map<String, Object> answer = new LinkedHashMap<>(run.awaitPause());
    answer.put("spins", Hook.spins());
    answer.put("objects", Hook.objects());
    return answer;
  }
}
