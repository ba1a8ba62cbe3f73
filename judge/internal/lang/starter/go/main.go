// Reads numbers and prints their sum. Replace that with your solution.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Buffer(nil, 1<<26)
	in.Split(bufio.ScanWords)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()

	sum := 0
	for in.Scan() {
		n, _ := strconv.Atoi(in.Text())
		sum += n
	}
	fmt.Fprintln(out, sum)
}
