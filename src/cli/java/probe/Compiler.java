package coursegames;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles the scratch copies of a student's sources. */
final class Compiler {
  private Compiler() {}

  /** Returns the errors, of which there are none if the classes were written to `folder`. */
  static List<Object> compile(String folder, List<String> files) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (String file : files) sources.add(new Source(Path.of(file)));
    String hooks = System.getProperty("probe.classes");
    // Inline concatenation spares each fresh class loader the slow set-up of invokedynamic.
    var options = List.of("-d", folder, "-cp", hooks, "-g", "-proc:none", "-XDstringConcat=inline");
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    boolean compiled =
        ToolProvider.getSystemJavaCompiler()
            .getTask(Writer.nullWriter(), null, diagnostics, options, null, sources)
            .call();

    List<Object> errors = new ArrayList<>();
    for (var each : diagnostics.getDiagnostics()) {
      if (each.getKind() != Diagnostic.Kind.ERROR) continue;
      String file = each.getSource() instanceof Source source ? source.file : files.get(0);
      errors.add(error(file, each.getLineNumber(), each.getMessage(Locale.ROOT)));
    }
    if (!compiled && errors.isEmpty()) {
      errors.add(error(files.get(0), 1, "the code is too large or too deeply nested to compile"));
    }
    return errors;
  }

  private static Object error(String file, long line, String message) {
    return Map.of("file", file, "line", Math.max(line, 1), "message", message);
  }

  private static final class Source extends SimpleJavaFileObject {
    final String file;
    private final String text;

    Source(Path path) throws IOException {
      super(path.toUri(), Kind.SOURCE);
      file = path.toString();
      text = Files.readString(path);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    /** Course sites rename files, so a file need not be named after its class. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }
}
