// Right, in a class that the site would want renamed.
import java.io.*;
import java.util.*;

public class BOJ1260 {
    static List<TreeSet<Integer>> graph = new ArrayList<>();

    static void dfs(int v, Set<Integer> seen) {
        if (!seen.add(v)) return;
        System.out.print(v + " ");
        for (int w : graph.get(v)) dfs(w, seen);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), start = in.nextInt();
        for (int v = 0; v <= n; v++) graph.add(new TreeSet<>());
        while (m-- > 0) {
            int a = in.nextInt(), b = in.nextInt();
            graph.get(a).add(b);
            graph.get(b).add(a);
        }
        dfs(start, new HashSet<>());
        System.out.println();
        Set<Integer> seen = new HashSet<>();
        for (Queue<Integer> todo = new ArrayDeque<>(Arrays.asList(start)); !todo.isEmpty(); ) {
            int v = todo.poll();
            if (!seen.add(v)) continue;
            System.out.print(v + " ");
            todo.addAll(graph.get(v));
        }
    }
}
