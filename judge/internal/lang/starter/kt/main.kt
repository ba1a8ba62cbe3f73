// Reads numbers and prints their sum. Replace that with your solution.
import java.util.StringTokenizer

fun main() {
    val words = StringTokenizer(System.`in`.bufferedReader().readText())

    var sum = 0L
    while (words.hasMoreTokens()) sum += words.nextToken().toLong()
    println(sum)
}
