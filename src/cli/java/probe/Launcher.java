import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/**
 * Compiles the probe and starts it. Java runs this file straight from source, so the compiler is
 * warm by the time that it gets the student's code. Later JVMs start from the classes left here.
 */
public final class Launcher {
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    Path classes = Path.of(System.getProperty("probe.classes"));
    Path draft = Files.createTempDirectory(classes.getParent(), "probe");
    List<String> arguments =
        new ArrayList<>(List.of("-d", draft.toString(), "-proc:none", "-XDstringConcat=inline"));
    for (File source : new File(System.getProperty("probe.sources")).listFiles()) {
      if (source.getName().matches("(?!Launcher)\\w+\\.java")) arguments.add(source.getPath());
    }
    var compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler.run(null, null, null, arguments.toArray(new String[0])) != 0) System.exit(1);
    // If this fails, another job has just put the same classes there.
    draft.toFile().renameTo(classes.toFile());

    URL[] path = {classes.toUri().toURL()};
    Class<?> probe = new URLClassLoader(path).loadClass("coursegames.Probe");
    probe.getMethod("main", String[].class).invoke(null, (Object) args);
  }
}
