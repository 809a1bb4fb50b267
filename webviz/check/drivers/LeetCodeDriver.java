import java.io.PrintStream;
import java.lang.reflect.*;
import java.util.*;

/** Runs a solution as LeetCode does. The arguments are its class and its method's name. */
public class LeetCodeDriver {
    public static void main(String[] args) throws Throwable {
        PrintStream answers = System.out;
        System.setOut(System.err);
        Class<?> holder = Class.forName(args[0]);
        Method method = Arrays.stream(holder.getDeclaredMethods())
            .filter(each -> each.getName().equals(args[1]) && each.getParameterCount() == 3)
            .findFirst().get();
        method.setAccessible(true);
        Class<?> wanted = method.getParameterTypes()[2];
        Scanner in = new Scanner(System.in);
        for (int cases = Integer.parseInt(in.next()); cases > 0; cases--) {
            String start = in.next(), end = in.next();
            List<String> words = new ArrayList<>();
            for (int left = Integer.parseInt(in.next()); left > 0; left--) words.add(in.next());
            Object given = wanted.isArray() ? words.toArray(new String[0])
                : Set.class.isAssignableFrom(wanted) ? new HashSet<>(words) : words;
            Object got = call(holder, method, start, end, given);
            if (got instanceof Collection) {
                answers.println(((Collection<?>) got).size());
                for (Object ladder : (Collection<?>) got) {
                    if (!(ladder instanceof Collection) || ((Collection<?>) ladder).isEmpty()) {
                        answers.println("The function returned " + got);
                    }
                    answers.println(String.valueOf(ladder).replaceAll("[\\[\\],]", ""));
                }
            } else {
                answers.println(got instanceof Number ? got : "The function returned " + got);
            }
        }
    }

    static Object call(Class<?> holder, Method method, Object... given) throws Throwable {
        try {
            if (Modifier.isStatic(method.getModifiers())) return method.invoke(null, given);
            Constructor<?> maker = holder.getDeclaredConstructor();
            maker.setAccessible(true);
            return method.invoke(maker.newInstance(), given);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
