import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/**
 * Builds the sources beside it into the folder "probe", and starts the Compiler. Java runs this
 * file straight from source, so javac is warm by the time that it gets a student's code.
 */
public final class Launcher {
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    List<String> arguments =
        new ArrayList<>(List.of("-d", "probe", "-proc:none", "-nowarn", "-XDstringConcat=inline"));
    for (File source : new File(args[0]).listFiles()) {
      if (source.getName().matches("(?!Launcher)\\w+\\.java")) arguments.add(source.getPath());
    }
    var compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler.run(null, null, null, arguments.toArray(new String[0])) != 0) System.exit(1);

    URL[] path = {new File("probe").toURI().toURL()};
    Class<?> next = new URLClassLoader(path).loadClass("coursegames.Compiler");
    next.getMethod("main", String[].class).invoke(null, (Object) args);
  }
}
