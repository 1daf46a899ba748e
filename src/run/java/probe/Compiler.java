package coursegames;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Reads and compiles students' sources, in memory. It never runs them. */
public final class Compiler extends ForwardingJavaFileManager<JavaFileManager> {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  // Inline concatenation spares each fresh class loader the slow set-up of invokedynamic.
  private static final List<String> OPTIONS =
      List.of("-cp", "probe", "-g", "-proc:none", "-XDstringConcat=inline");

  private final List<Source> sources = new ArrayList<>();
  private final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
  private final Map<String, Object> classes = new HashMap<>();

  private Compiler(JavaFileManager files) {
    super(files);
  }

  /** A request is what to watch, then each file's name and its text in Base64. */
  public static void main(String[] args) {
    var files = JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8);
    Wire.serve(
        (command, words) -> {
          Compiler job = new Compiler(files);
          for (int i = 1; i < words.size(); i += 2) {
            byte[] text = Base64.getDecoder().decode(words.get(i + 1));
            job.sources.add(new Source(words.get(i), new String(text, UTF_8)));
          }
          if (job.sources.isEmpty()) return List.of();
          return command.equals("outline") ? job.outline() : job.compile(words.get(0));
        });
  }

  private JavacTask task(List<Source> given) {
    errors.clear();
    return (JavacTask) JAVAC.getTask(Writer.nullWriter(), this, this::report, OPTIONS, null, given);
  }

  private void report(Diagnostic<? extends JavaFileObject> diagnostic) {
    if (diagnostic.getKind() == Diagnostic.Kind.ERROR) errors.add(diagnostic);
  }

  private Object outline() throws IOException {
    List<Object> outlines = new ArrayList<>();
    JavacTask task = task(sources);
    for (CompilationUnitTree unit : task.parse()) {
      Source source = sources.get(outlines.size());
      boolean broken = false;
      for (var error : errors) broken |= error.getSource() == source;
      outlines.add(new Outline(unit, Trees.instance(task).getSourcePositions(), source.text).toMap(broken));
    }
    return outlines;
  }

  /** Hooks the watched class after parsing, and calls after analysis, which tells their targets. */
  private Object compile(String watched) throws IOException {
    JavacTask task;
    if (!watched.isEmpty()) {
      int index = 0;
      task = task(sources);
      for (var unit : task.parse()) {
        Source source = sources.get(index++);
        if (errors.isEmpty()) new ClassHooks(Trees.instance(task), unit, source, List.of(watched.split(" "))).place();
        source.applyEdits();
      }
    }
    task = task(sources);
    var units = task.parse();
    if (errors.isEmpty()) task.analyze();
    boolean edited = false;
    boolean readsClock = false;
    int index = 0;
    for (var unit : errors.isEmpty() ? units : List.<CompilationUnitTree>of()) {
      Source source = sources.get(index++);
      readsClock |= new CallHooks(Trees.instance(task), unit, source).place();
      edited |= source.applyEdits();
    }
    if (errors.isEmpty()) (edited ? task(sources) : task).generate();

    List<Object> listed = new ArrayList<>();
    for (var error : errors) {
      Source source = error.getSource() instanceof Source own ? own : sources.get(0);
      long at = source.unedited(Math.max(error.getPosition(), 0));
      String message = error.getMessage(Locale.ROOT);
      listed.add(Map.of("file", source.name, "at", at, "code", error.getCode(), "message", message));
    }
    boolean compact = !errors.isEmpty() && isCompactFile(errors.get(0));
    return Map.of("errors", listed, "classes", classes, "readsClock", readsClock, "isCompact", compact);
  }

  /** Whether the error goes away once the rest of the file is put in a class, as Java 25 does. */
  private boolean isCompactFile(Diagnostic<? extends JavaFileObject> error) throws IOException {
    if (!(error.getSource() instanceof Source source) || !source.text.contains("main")) return false;
    if (!error.getCode().equals("compiler.err.expected4")) return false;
    int at = source.text.lastIndexOf('\n', (int) error.getPosition()) + 1;
    String wrapped = source.text.substring(0, at) + "class A {" + source.text.substring(at) + "\n}";
    JavacTask task = task(List.of(new Source(source.name, wrapped)));
    var outline = new Outline(task.parse().iterator().next(), Trees.instance(task).getSourcePositions(), wrapped);
    return errors.isEmpty() && outline.declares("A", "main");
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
    return new SimpleJavaFileObject(URI.create("bytes:///Output.class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(name, Base64.getEncoder().encodeToString(toByteArray()));
          }
        };
      }
    };
  }
}
