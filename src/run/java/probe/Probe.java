package coursegames;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;

/** Drives one submission on the grader's orders, and reports what happens. It judges nothing. */
public final class Probe {
  /** Reading the processor time is slow, so it is done only this often. */
  private static final long ACCOUNT_NANOS = 50_000_000;
  private static final int MAX_SHORT = 10_000;

  private List<String> watched = List.of("spinWheel");
  private List<String> muted = List.of();
  private boolean isWheel;
  /** The names of the game's class, and of the one with main or play. */
  private String core;
  private String driver;
  /** That of the next fresh run. */
  private long seed;
  private Student student;
  private Task task;
  private List<?> slices;
  private long spentMillis;
  private long accounted = System.nanoTime();

  public static void main(String[] args) {
    Wire.serve(new Probe()::answer);
  }

  private Object answer(String command, List<String> words) throws Exception {
    switch (command) {
      case "seeded" -> {
        seed = Long.parseLong(words.get(0));
        return answer(words.get(1), words.subList(2, words.size()));
      }
      case "game" -> {
        isWheel = words.get(0).equals("wheel");
        core = words.get(1);
        driver = words.get(2);
      }
      case "class" -> Student.BYTECODE.put(words.get(0), Base64.getDecoder().decode(words.get(1)));
      case "file" -> write(words.get(0), Base64.getDecoder().decode(words.get(1)));
      case "watch" -> {
        watched = List.of(words.get(0).split(" "));
        muted = List.of(words.get(1).split(" "));
      }
      case "idle-threads" -> Task.hasIdleThreads = true;
      case "mains" -> {
        return mains(words);
      }
      default -> {
        return step(command, words);
      }
    }
    return true;
  }

  private static void write(String path, byte[] bytes) throws Exception {
    try {
      Path file = Path.of(path);
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.write(file, bytes);
    } catch (IOException | InvalidPathException failure) {
      // A name that is taken, or that this system refuses, is no reason to stop, but a full disk is.
      if (String.valueOf(failure.getMessage()).matches(".*(No space|quota).*")) throw failure;
    }
  }

  /** Runs main once for each line, typed ahead, for as long as the runs are short and simply end. */
  private Object mains(List<String> lines) throws Exception {
    List<Object> earlier = new ArrayList<>();
    while (true) {
      Map<String, Object> answer = step("main", List.of(lines.get(earlier.size())));
      boolean isPlain = answer.get("ending").equals("returned") && answer.get("leftThreads").equals(false);
      if (!isPlain || answer.get("output").toString().length() > MAX_SHORT || earlier.size() == lines.size() - 1) {
        answer.put("earlier", earlier);
        return answer;
      }
      earlier.add(answer);
    }
  }

  private Map<String, Object> step(String command, List<String> words) throws Exception {
    Object returned = null;
    switch (command) {
      case "members" -> fresh(false, () -> student.describe(core));
      case "new" -> fresh(false, () -> student.create(core, numbers(words), isWheel));
      case "main" -> fresh(true, () -> {
        Task.active().printers.start(String.join("\n", words));
        for (String line : words) Task.active().type(line);
        return student.main(driver);
      });
      case "call" -> start(false, () -> student.call(words.get(0), numbers(words.subList(1, words.size()))));
      case "play" -> {
        List<Integer> landings = numbers(words.subList(1, words.size()));
        start(true, () -> student.play(driver, slices, landings, List.of(words.get(0).split(" "))));
      }
      case "arrange" -> start(false, () -> Slices.arrange(student.watcher.game(), slices, numbers(words)));
      case "type" -> task.type(words.get(0));
      // These two leave a task that waits for input as it is.
      case "focus" -> student.watcher.focus(student.watcher.objects().get(numbers(words).get(0)));
      case "set" -> returned = student.set(words.get(0), words.get(1), numbers(words.subList(2, words.size())));
      default -> throw new IllegalArgumentException(command);
    }
    Map<String, Object> answer = new LinkedHashMap<>(task.awaitStep());
    if (returned != null) answer.put("returned", returned);
    answer.put("calls", student.watcher.takeCalls());
    if (System.nanoTime() - accounted > ACCOUNT_NANOS) {
      spentMillis = Stopwatch.spentMillis();
      accounted = System.nanoTime();
    }
    answer.put("spentMillis", spentMillis);
    if (isWheel && command.equals("call")) answer.put("formerSlices", slices);
    if (command.equals("call") && words.get(0).equals("spinWheel")) {
      answer.put("spin", Slices.spin(student.watcher.game(), slices, student.latestResult));
    }
    answer.put("state", isWheel ? readSlices(answer.get("ending")) : student.watcher.objects());
    return answer;
  }

  private List<?> readSlices(Object ending) throws InterruptedException {
    if (!ending.equals("returned")) return null;
    Object wheel = student.watcher.game();
    List<?> field = Slices.inField(wheel);
    if (field != null) return slices = new ArrayList<>(field);
    // Asking the wheel runs the student's code, which needs a task of its own.
    start(false, () -> Slices.search(wheel));
    return slices = (List<?>) task.awaitStep().get("returned");
  }

  /** Loads the student's classes anew, so that no static state is left from an earlier run. */
  private void fresh(boolean isProgram, Callable<Object> code) throws InterruptedException {
    if (task != null) task.abandon();
    student = new Student(new Watcher(watched, muted), seed++);
    Locale.setDefault(Locale.US);
    start(isProgram, code);
  }

  private void start(boolean isProgram, Callable<Object> code) throws InterruptedException {
    if (task != null) task.abandon();
    student.time.passLine();
    task = new Task(student, isProgram, code);
  }

  private static List<Integer> numbers(List<String> words) {
    List<Integer> numbers = new ArrayList<>();
    for (String word : words) numbers.add(Integer.valueOf(word));
    return numbers;
  }
}
