package coursegames;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;

/** One call of a student's code, such as main: its threads, its input and output, and how it ended. */
final class Task extends ThreadGroup {
  /** Unwinds the code of a task that has ended. It is an Error because students catch Exception. */
  @SuppressWarnings("serial")
  static final class Stop extends Error {
    Stop() {
      super(null, null, false, false);
    }
  }

  private static final int MAX_OUTPUT = Integer.getInteger("probe.outputBytes");
  private static final int MAX_THREADS = 200;
  private static final int MAX_STOPS = 100;
  private static final int MAX_UNWIND_MILLIS = 1000;
  /** Sleeping is free, so a loop that only sleeps is found out by counting. */
  private static final int MAX_SLEEPS = 100_000;

  /** Whether this program was already seen to leave a thread waiting for ever. */
  static volatile boolean hasIdleThreads;
  private static volatile Task current;
  /** Freed when the heap is full, so that there is memory left to report it. */
  private static byte[] reserve = new byte[4 << 20];

  final Student student;
  final Printers printers = new Printers();
  private final Thread main;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private ByteArrayInputStream typed = new ByteArrayInputStream(new byte[0]);
  /** When each sleeping thread is to wake, in the milliseconds that the task has slept. */
  private final Map<Thread, Long> alarms = new HashMap<>();
  private long slept;
  private int sleeps;
  private int printed;
  private int stops;
  private boolean waiting;
  private boolean unechoed;
  private Integer typedAt;
  private volatile boolean onlyStraysLeft;
  private volatile Object returned;
  private volatile String ending;
  private String detail = "";
  private String stoppedAt;
  private String waitedAt;
  volatile String cause;

  /** Only a whole program waits for the threads that it starts: a method may leave a stopwatch on. */
  Task(Student student, boolean isProgram, Callable<Object> code) {
    super("task");
    this.student = student;
    current = this;
    Console.install();
    main = new Thread(this, () -> execute(code, isProgram), "main");
    main.start();
  }

  /** The caller's task. A thread whose task has ended is stopped here instead. */
  static Task active() {
    Task task = Thread.currentThread().getThreadGroup() instanceof Task own ? own : current;
    if (task.ending == null) return task;
    if (task.stops++ < MAX_STOPS) throw new Stop();
    // This code keeps catching Stop, so its thread is parked for good.
    while (true) LockSupport.park();
  }

  private void execute(Callable<Object> code, boolean isProgram) {
    try {
      returned = code.call();
      onlyStraysLeft = true;
      for (Thread thread : others()) {
        while (isProgram && !thread.isDaemon() && thread.isAlive() && ending == null) {
          thread.join(hasIdleThreads ? 1 : 0);
          if (hasIdleThreads) endIfIdle();
        }
      }
      end("returned", "");
    } catch (InvocationTargetException wrapper) {
      uncaughtException(main, wrapper.getCause());
    } catch (ReflectiveOperationException absent) {
      end("missing", "not found: " + absent.getMessage());
    } catch (Throwable error) {
      uncaughtException(main, error);
    }
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) reserve = null;
    if (thrown instanceof Stop) return;
    boolean wrapped = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
    Throwable error = wrapped ? thrown.getCause() : thrown;
    boolean wantsScreen = false;
    for (StackTraceElement frame : error.getStackTrace()) {
      wantsScreen |= "java.desktop".equals(frame.getModuleName());
      if (frame.getClassName().equals(ProcessBuilder.class.getName())) cause = "no-program";
    }
    boolean wantsConsole = student.askedForConsole && String.valueOf(error).contains("java.io.Console");
    String how = error instanceof OutOfMemoryError ? "memory-limit" : "threw";
    String what = String.valueOf(error).strip().split("\n")[0];
    end(wantsScreen || wantsConsole ? "unsupported" : how, what, error.getStackTrace());
  }

  /** Only the first ending counts. */
  synchronized void end(String how, String why, StackTraceElement... stack) {
    if (ending != null) return;
    ending = how;
    stoppedAt = Student.placeIn(stack);
    detail = why;
    notifyAll();
  }

  /** Ends the task, and lets its finally blocks finish while System.out is still its own. */
  void abandon() throws InterruptedException {
    end("abandoned", "");
    for (int i = 0; i < MAX_UNWIND_MILLIS && isBusy(main); i++) main.join(1);
  }

  private static boolean isBusy(Thread thread) {
    Thread.State state = thread.getState();
    return state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED;
  }

  synchronized void write(byte[] bytes, int offset, int length) {
    if (length > MAX_OUTPUT - printed) {
      end("output-limit", "still printing", new Throwable().getStackTrace());
      throw new Stop();
    }
    printed += length;
    printers.note(bytes, offset, length);
    output.write(bytes, offset, length);
  }

  /** Hands over one line at most, as a terminal does, so that a Scanner cannot read ahead. */
  synchronized int read(byte[] into, int offset, int length) {
    while (ending == null && typed.available() == 0) {
      waiting = true;
      waitedAt = Student.placeIn(new Throwable().getStackTrace());
      notifyAll();
      try {
        wait();
      } catch (InterruptedException ignored) {
        // Reading a terminal cannot be interrupted either.
      }
    }
    if (ending != null) throw new Stop();
    // On a terminal the Enter key ends the prompt's line.
    if (unechoed) {
      typedAt = output.toString(UTF_8).length();
      output.write('\n');
      printers.note(new byte[] {'\n'}, 0, 1);
    }
    unechoed = false;
    return typed.read(into, offset, length);
  }

  synchronized int available() {
    return typed.available();
  }

  synchronized void type(String line) {
    typed = new ByteArrayInputStream((line + "\n").getBytes(UTF_8));
    unechoed = true;
    printed = sleeps = 0;
    student.time.passLine();
    if (waiting) notifyAll();
    waiting = false;
  }

  /** Takes no time, but lets the task's other threads get as far as they would have. */
  synchronized void sleep(long millis) throws InterruptedException {
    if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
    if (++sleeps > MAX_SLEEPS) timeOut();
    long alarm = slept + Math.min(millis, Integer.MAX_VALUE) + 1;
    alarms.put(Thread.currentThread(), alarm);
    try {
      if (alarms.size() > 1) notifyAll();
      while (ending == null && (waiting || isAnyoneBefore(alarm))) wait(1);
    } finally {
      alarms.remove(Thread.currentThread());
    }
    slept = Math.max(slept, alarm);
    student.time.pass(millis);
  }

  private boolean isAnyoneBefore(long alarm) {
    for (Thread thread : threads()) {
      if (alarms.containsKey(thread) ? alarms.get(thread) < alarm : isBusy(thread)) return true;
    }
    return false;
  }

  /** Waits until the code ends, asks for input or runs out of time, and says what it did. */
  synchronized Map<String, Object> awaitStep() throws InterruptedException {
    Stopwatch stopwatch = new Stopwatch();
    long nextTick = System.nanoTime() + Stopwatch.TICK_MILLIS * 900_000L;
    while (ending == null && !waiting) {
      wait(Stopwatch.TICK_MILLIS);
      // A sleeping thread can wake this one early, and that must not count as a tick.
      if (ending != null || waiting || System.nanoTime() < nextTick) continue;
      nextTick = System.nanoTime() + Stopwatch.TICK_MILLIS * 900_000L;
      if (stopwatch.tick(threads())) timeOut();
      if (stopwatch.isStuck()) end("stalled", "");
    }
    Map<String, Object> pause = new HashMap<>();
    pause.put("ending", ending == null ? "waiting" : ending);
    pause.put("detail", detail);
    pause.put("stoppedAt", stoppedAt);
    pause.put("waitedAt", waitedAt);
    pause.put("printedBy", printers.take());
    pause.put("cause", student.readWhenClosed ? "closed-input" : cause);
    pause.put("output", output.toString(UTF_8));
    pause.put("returned", returned);
    pause.put("leftThreads", ending != null && leftThreads());
    pause.put("typedAt", typedAt);
    output.reset();
    typedAt = null;
    return pause;
  }

  /** After main, a Timer that was never cancelled waits for ever. The rest of the task can be judged. */
  private synchronized void endIfIdle() {
    if (!onlyStraysLeft || waiting || ending != null) return;
    for (Thread thread : others()) if (thread.getState() != Thread.State.WAITING) return;
    if (others().isEmpty()) return;
    cause = "idle-thread";
    end("returned", "it does not end");
  }

  private void timeOut() {
    endIfIdle();
    Runtime heap = Runtime.getRuntime();
    boolean full = heap.totalMemory() - heap.freeMemory() > 0.8 * heap.maxMemory();
    Thread culprit = onlyStraysLeft ? others().stream().findFirst().orElse(main) : main;
    String how = onlyStraysLeft ? "stray-thread" : full ? "memory-limit" : "timeout";
    end(how, "still running", culprit.getStackTrace());
  }

  /** Whether threads that outlive this task would slow down the next. */
  private boolean leftThreads() {
    for (Thread thread : others()) {
      if (thread.getState() == Thread.State.RUNNABLE) return true;
      if (Thread.activeCount() > MAX_THREADS) return true;
    }
    return false;
  }

  private List<Thread> threads() {
    Thread[] threads = new Thread[activeCount() + 1];
    return Arrays.asList(threads).subList(0, enumerate(threads));
  }

  private List<Thread> others() {
    List<Thread> others = new ArrayList<>(threads());
    others.remove(main);
    return others;
  }
}
