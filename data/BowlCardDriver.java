import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;

/**
 * Makes calls on a student's class for "bowl-card grade". It is told no right answer.
 * Its arguments are a folder of classes, the class, and a file with a trial on each line.
 * For each call it prints the trial's number, a tab, and "=" with the result or "!" with what was thrown.
 */
public class BowlCardDriver {
    static final PrintStream RESULTS = System.out;
    static final int MOST_ENDLESS = 3;

    public static void main(String[] args) throws Exception {
        System.setOut(new PrintStream(new OutputStream() { public void write(int unused) {} }));
        System.setErr(System.out);
        URL[] classes = { new File(args[0]).toURI().toURL() };
        List<String> trials = Files.readAllLines(Paths.get(args[2]));
        for (int number = 0, endless = 0; number < trials.size() && endless < MOST_ENDLESS; number++) {
            final int own = number;
            // A loader for each trial keeps static fields from carrying over.
            Thread trial = new Thread(() -> run(own, trials.get(own), new URLClassLoader(classes, null), args[1]));
            trial.start();
            trial.join(2000);
            if (trial.isAlive()) endless++;
        }
        RESULTS.flush();
        Runtime.getRuntime().halt(0);
    }

    /** Calls are parted by ";". Each is a variable, a method and its arguments. */
    static void run(int number, String trial, ClassLoader loader, String name) {
        Map<String, Object> players = new HashMap<>();
        for (String call : trial.split(";")) {
            String[] words = call.split(" ");
            try {
                Class<?> type = loader.loadClass(name);
                Object result = null;
                if (words[1].equals("new")) {
                    Constructor<?> maker = type.getDeclaredConstructor(String.class, String.class);
                    maker.setAccessible(true);
                    players.put(words[0], maker.newInstance(words[2], words[3]));
                } else result = call(type, players.get(words[0]), words);
                say(number, "=" + result);
            } catch (Throwable thrown) {
                say(number, "!" + (thrown.getCause() == null ? thrown : thrown.getCause()));
                return;
            }
        }
    }

    static void say(int number, String text) {
        RESULTS.println(number + "\t" + text.replaceAll("\\s", " "));
    }

    static Object call(Class<?> type, Object player, String[] words) throws Exception {
        if (words[1].equals("texts")) return texts(type, player);
        if (words[1].equals("field")) return field(type, player, words[2]);
        Class<?>[] kinds = new Class<?>[words.length - 2];
        Object[] values = new Object[kinds.length];
        for (int at = 0; at < kinds.length; at++) {
            kinds[at] = int.class;
            values[at] = Integer.parseInt(words[at + 2]);
        }
        Method method;
        try {
            method = type.getMethod(words[1], kinds);
        } catch (NoSuchMethodException notPublic) {
            method = type.getDeclaredMethod(words[1], kinds);
        }
        method.setAccessible(true);
        return method.invoke(player, values);
    }

    /** What each method with no arguments gives, of those that give text. */
    static String texts(Class<?> type, Object player) throws Exception {
        List<Method> methods = new ArrayList<>(Arrays.asList(type.getDeclaredMethods()));
        methods.addAll(Arrays.asList(type.getMethods()));
        StringBuilder all = new StringBuilder();
        for (Method method : methods) {
            if (method.getParameterCount() > 0 || method.getReturnType() != String.class) continue;
            method.setAccessible(true);
            try {
                all.append("<").append(method.invoke(player)).append(">");
            } catch (InvocationTargetException noGetter) {
                // A method that draws the card may need a game first.
            }
        }
        return all.toString();
    }

    /** Such as "private", "private 10" for an array, or "missing". */
    static String field(Class<?> type, Object player, String name) throws Exception {
        for (; type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.getName().equals(name)) continue;
                field.setAccessible(true);
                Object value = field.get(player);
                boolean isArray = value != null && value.getClass().isArray();
                return (Modifier.isPrivate(field.getModifiers()) ? "private" : "not private")
                    + (isArray ? " " + Array.getLength(value) : "");
            }
        }
        return "missing";
    }
}
