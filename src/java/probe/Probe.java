package coursegames;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Drives one submission on the grader's orders, and reports what happens. It judges nothing. */
public final class Probe {
  /** Reading the processor time is slow, so it is done only this often. */
  private static final long ACCOUNT_NANOS = 50_000_000;
  private static final int MAX_SHORT = 10_000;

  private List<String> watched = List.of();
  private List<String> muted = List.of();
  private boolean isWheel;
  private Student student;
  private Run run;
  private List<?> slices;
  private long spentMillis;
  private long accounted = System.nanoTime();

  public static void main(String[] args) {
    Wire.serve(new Probe()::answer);
  }

  private Object answer(String command, List<String> words) throws Exception {
    String target = words.get(0);
    List<String> args = words.subList(1, words.size());
    switch (command) {
      case "game" -> isWheel = target.equals("wheel");
      case "class" -> Student.BYTECODE.put(target, Base64.getDecoder().decode(args.get(0)));
      case "file" -> write(Path.of(target), Base64.getDecoder().decode(args.get(0)));
      case "watch" -> {
        watched = List.of(target.split(" "));
        muted = List.of(args.get(0).split(" "));
      }
      case "mains" -> {
        return mains(target, args);
      }
      default -> {
        return step(command, target, args);
      }
    }
    return true;
  }

  private static void write(Path file, byte[] bytes) throws IOException {
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.write(file, bytes);
    } catch (IOException failure) {
      // A name that clashes with another file's is no reason to stop, but a full disk is.
      if (String.valueOf(failure.getMessage()).matches(".*(No space|quota).*")) throw failure;
    }
  }

  /** Runs main once for each line, typed ahead, for as long as the runs are short and simply end. */
  private Object mains(String className, List<String> lines) throws Exception {
    List<Object> earlier = new ArrayList<>();
    while (true) {
      Map<String, Object> answer = step("main", className, List.of(lines.get(earlier.size())));
      boolean isPlain = answer.get("ending").equals("returned") && answer.get("leftThreads").equals(false);
      if (!isPlain || answer.get("output").toString().length() > MAX_SHORT || earlier.size() == lines.size() - 1) {
        answer.put("earlier", earlier);
        return answer;
      }
      earlier.add(answer);
    }
  }

  private Map<String, Object> step(String command, String target, List<String> args) throws Exception {
    Object returned = null;
    switch (command) {
      case "describe" -> fresh(() -> student.describe(target));
      case "new" -> fresh(() -> student.create(target, args));
      case "main" -> fresh(() -> {
        for (String line : args) Run.active().type(line);
        return student.main(target);
      });
      case "call" -> start(() -> Student.call(target, args));
      case "play" -> start(() -> student.play(target, slices, numbers(args)));
      case "arrange" -> start(() -> Slices.arrange(Hook.objects().get(0), slices, numbers(args)));
      case "type" -> run.type(target);
      // These two leave a run that waits for input as it is.
      case "focus" -> Hook.focus(Hook.objects().get(Integer.parseInt(target)));
      case "set" -> returned = Student.set(target, args.get(0), numbers(args.subList(1, args.size())));
      default -> throw new IllegalArgumentException(command);
    }
    Map<String, Object> answer = new LinkedHashMap<>(run.awaitPause());
    if (returned != null) answer.put("returned", returned);
    answer.put("calls", Hook.takeCalls());
    if (System.nanoTime() - accounted > ACCOUNT_NANOS) {
      spentMillis = Stopwatch.spentMillis();
      accounted = System.nanoTime();
    }
    answer.put("spentMillis", spentMillis);
    answer.put("state", isWheel ? readSlices(answer.get("ending")) : Hook.objects());
    return answer;
  }

  private List<?> readSlices(Object ending) throws InterruptedException {
    if (!ending.equals("returned")) return null;
    Object wheel = Hook.objects().get(0);
    slices = Slices.inField(wheel);
    if (slices != null) return slices;
    // Asking the wheel runs the student's code, which needs a run of its own.
    start(() -> Slices.search(wheel));
    return slices = (List<?>) run.awaitPause().get("returned");
  }

  /** Loads the student's classes anew, so that no static state is left from an earlier run. */
  private void fresh(Callable<Object> code) {
    student = new Student();
    Hook.reset(watched, muted);
    Time.restart();
    Console.closed = Console.readWhenClosed = false;
    start(code);
  }

  private void start(Callable<Object> code) {
    if (run != null) run.end("abandoned", "");
    Time.pass(1000);
    run = new Run(code);
  }

  private static List<Integer> numbers(List<String> words) {
    List<Integer> numbers = new ArrayList<>();
    for (String word : words) numbers.add(Integer.valueOf(word));
    return numbers;
  }
}
