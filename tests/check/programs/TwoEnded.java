import java.util.*;

/** Right: it grows whichever side has the smaller layer, until the two touch. */
public class TwoEnded {
    static long solve(String start, String end, Set<String> unseen) {
        if (!unseen.contains(end)) return 0;
        if (start.equals(end)) return 1;
        Map<String, Long> near = new HashMap<>(Map.of(start, 1L));
        Map<String, Long> far = new HashMap<>(Map.of(end, 1L));
        while (!near.isEmpty()) {
            if (near.size() > far.size()) {
                Map<String, Long> other = near;
                near = far;
                far = other;
            }
            unseen.removeAll(near.keySet());
            Map<String, Long> next = new HashMap<>();
            long total = 0;
            for (Map.Entry<String, Long> entry : near.entrySet()) {
                for (int place = 0; place < start.length(); place++) {
                    char[] letters = entry.getKey().toCharArray();
                    for (letters[place] = 'a'; letters[place] <= 'z'; letters[place]++) {
                        String word = new String(letters);
                        if (far.containsKey(word)) total += entry.getValue() * far.get(word);
                        else if (unseen.contains(word)) next.merge(word, entry.getValue(), Long::sum);
                    }
                }
            }
            if (total > 0) return total;
            near = next;
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            String start = in.next(), end = in.next();
            Set<String> words = new HashSet<>();
            for (int left = in.nextInt(); left > 0; left--) words.add(in.next());
            System.out.println(solve(start, end, words));
        }
    }
}
