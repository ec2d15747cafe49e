import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Calls a solution's method on each line of cards: {@code java CardrowDriver METHOD}. */
final class CardrowDriver {
    private CardrowDriver() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Method method = find(arguments[0]);
        method.setAccessible(true);
        BufferedReader rows =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = rows.readLine(); line != null; line = rows.readLine()) {
            try {
                System.out.println("\n" + call(method, line.split(" ")));
            } catch (InvocationTargetException thrown) {
                thrown.getCause().printStackTrace();
                System.exit(1);
            }
            System.out.println("<cardrow: end of answer>");
            System.out.flush();
        }
    }

    /** Looks through the classes in the current folder, which are those of the solution. */
    private static Method find(String name) throws ReflectiveOperationException {
        Method found = null;
        for (String file : new File(".").list((folder, each) -> each.endsWith(".class"))) {
            Class<?> owner = Class.forName(file.substring(0, file.lastIndexOf('.')));
            for (Method method : owner.getDeclaredMethods()) {
                // A helper may have the same name, but it has more parameters.
                boolean isSimpler =
                        found == null || method.getParameterCount() < found.getParameterCount();
                if (method.getName().equals(name) && isSimpler) {
                    found = method;
                }
            }
        }
        if (found == null) {
            throw new NoSuchMethodException(name);
        }
        return found;
    }

    /** Each row gets a new object, as at a judge. Nowcoder's method also takes the count. */
    private static Object call(Method method, String[] words) throws ReflectiveOperationException {
        Object solution = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            solution = constructor.newInstance();
        }
        Object cards = parse(words, method.getParameterTypes()[0]);
        return method.getParameterCount() == 1
                ? method.invoke(solution, cards)
                : method.invoke(solution, cards, words.length);
    }

    private static Object parse(String[] words, Class<?> type) {
        if (type == int[].class) {
            return Arrays.stream(words).mapToInt(Integer::parseInt).toArray();
        }
        if (type == long[].class) {
            return Arrays.stream(words).mapToLong(Long::parseLong).toArray();
        }
        return Arrays.stream(words).map(Integer::valueOf).collect(Collectors.toList());
    }
}
